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
