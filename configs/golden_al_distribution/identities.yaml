kimi-k3__mtp__native__default-default:
  select: { model_prefixes: [kimik3], method: mtp }
