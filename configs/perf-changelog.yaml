- config-keys:
    - kimik3-fp4-*-agentic-*
  description:
    - "Sample entry: add the agentic sweeps."
  pr-link: XXX

- config-keys:
    - kimik3-fp4-gb300-dynamo-sglang
  description:
    - "Sample entry: add the 8k1k sweep on GB300."
  pr-link: XXX

- config-keys:
    - kimik3-fp4-b200-dynamo-vllm-agentic-agg
    - kimik3-fp4-b200-dynamo-vllm-agentic-disagg
  description:
    - "Sample entry: update vLLM on B200 from v0.32.0 to v0.33.0."
  pr-link: XXX

- config-keys:
    - kimik3-fp4-gb300-dynamo-sglang-agentic-disagg
  description:
    - "Sample entry: raise the decode workers' max-running-requests from 256 to 512."
  pr-link: XXX
