kimik3-fp4-b200-dynamo-vllm-agentic-agg:
  image: vllm/vllm-openai:v0.33.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:b200-sample
  precision: fp4
  framework: dynamo-vllm
  router: { name: dynamo-router, version: "1.6.0" }
  multinode: true
  disagg: false
  srt-recipe-dir: kimik3/vllm/b200-fp4
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [1, 2, 4, 8, 16, 32]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_tp16
        num-nodes: 2
        worker: { num-worker: 1, tp: 16, ep: 1, dp-attn: false }
