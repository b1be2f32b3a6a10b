# Sweepscope's sample. These sweeps are made up and have never run.
# Three mistakes are planted on purpose: a router version, a dp-attn label and an image spelling.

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

kimik3-fp4-b200-dynamo-vllm-agentic-disagg:
  image: vllm/vllm-openai:v0.33.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:b200-sample
  precision: fp4
  framework: dynamo-vllm
  router: { name: dynamo-router, version: "1.6.0" }
  kv-p2p-transfer: nixl
  multinode: true
  disagg: true
  srt-recipe-dir: kimik3/vllm/b200-fp4
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [32, 64, 96, 128, 192]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_1p1d
        prefill: { num-worker: 1, tp: 16, ep: 16, dp-attn: true }
        decode: { num-worker: 1, tp: 16, ep: 16, dp-attn: true }

kimik3-fp4-b300-dynamo-vllm-agentic-agg:
  image: vllm/vllm-openai:v0.33.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:b300-sample
  precision: fp4
  framework: dynamo-vllm
  router: { name: dynamo-router, version: "1.6.0" }
  multinode: true
  disagg: false
  srt-recipe-dir: kimik3/vllm/b300-fp4
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [1, 2, 4, 8, 16, 24, 32]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_tp8
        num-nodes: 1
        worker: { num-worker: 1, tp: 8, ep: 1, dp-attn: false }

kimik3-fp4-b300-dynamo-vllm-agentic-disagg:
  image: vllm/vllm-openai:v0.33.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:b300-sample
  precision: fp4
  framework: dynamo-vllm
  router: { name: dynamo-router, version: "1.6.0" }
  kv-p2p-transfer: nixl
  multinode: true
  disagg: true
  srt-recipe-dir: kimik3/vllm/b300-fp4
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [48, 64, 96, 128, 192]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_2p1d
        prefill: { num-worker: 2, tp: 8, ep: 8, dp-attn: true }
        decode: { num-worker: 1, tp: 8, ep: 8, dp-attn: true }

# The two GB200 entries name complete recipes through CONFIG_FILE. The others name fragments.
kimik3-fp4-gb200-dynamo-trt-agentic-agg:
  image: nvcr.io/nvidia/ai-dynamo/tensorrtllm-runtime:1.6.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:gb200-sample
  precision: fp4
  framework: dynamo-trt
  router: { name: dynamo-router, version: "1.6.0" }
  multinode: true
  disagg: false
  scenarios:
    agentic-coding:
    - search-space:
      - conc-start: 2
        conc-end: 32
        spec-decoding: mtp
        num-nodes: 4
        worker:
          num-worker: 1
          tp: 16
          ep: 16
          dp-attn: false
          additional-settings:
          - "CONFIG_FILE=recipes/kimik3/trtllm/gb200-fp4/agg-tep16.yaml"

kimik3-fp4-gb200-dynamo-trt-agentic-disagg:
  image: nvcr.io/nvidia/ai-dynamo/tensorrtllm-runtime:1.6.0
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:gb200-sample
  precision: fp4
  framework: dynamo-trt
  router: { name: dynamo-router, version: "1.6.0" }
  kv-p2p-transfer: nixl
  multinode: true
  disagg: true
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [64, 128, 192, 256, 384]
        spec-decoding: mtp
        prefill:
          num-worker: 2
          tp: 16
          ep: 16
          dp-attn: true
          additional-settings:
          - "CONFIG_FILE=recipes/kimik3/trtllm/gb200-fp4/disagg-2p1d-dep16.yaml"
        decode:
          num-worker: 1
          tp: 16
          ep: 16
          dp-attn: true

kimik3-fp4-gb300-dynamo-sglang-agentic-disagg:
  image: lmsysorg/sglang:v0.5.23
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:gb300-sample
  precision: fp4
  framework: dynamo-sglang
  router: { name: dynamo-router, version: "1.6.0" }
  kv-p2p-transfer: mooncake
  multinode: true
  disagg: true
  srt-recipe-dir: kimik3/sglang/gb300-fp4
  scenarios:
    agentic-coding:
    - search-space:
      # Low latency
      - conc-list: [4, 8, 16, 32, 48, 64]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_1p1d
        prefill: { num-worker: 1, tp: 8, ep: 8, dp-attn: false }
        decode: { num-worker: 1, tp: 8, ep: 8, dp-attn: false }
      # High throughput: more prefill workers feed one wide decode worker
      - conc-list: [64, 96, 128, 192]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_2p1d
        prefill: { num-worker: 2, tp: 8, ep: 8, dp-attn: false }
        decode: { num-worker: 1, tp: 16, ep: 16, dp-attn: false }
      - conc-list: [192, 256, 320, 448]
        spec-decoding: mtp
        srt-recipe: agentic.yaml:override_3p1d
        prefill: { num-worker: 3, tp: 8, ep: 8, dp-attn: false }
        decode: { num-worker: 1, tp: 16, ep: 16, dp-attn: false }

kimik3-fp4-gb300-dynamo-sglang:
  image: lmsysorg/sglang:v0.5.23
  model: moonshotai/Kimi-K3
  model-prefix: kimik3
  runner: cluster:gb300-sample
  precision: fp4
  framework: dynamo-sglang
  router: { name: dynamo-router, version: "1.6.0" }
  kv-p2p-transfer: mooncake
  multinode: true
  disagg: true
  srt-recipe-dir: kimik3/sglang/gb300-fp4
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - conc-list: [4, 16, 64, 128]
        srt-recipe: 8k1k.yaml:zip_override_curve[0]
        prefill: { num-worker: 1, tp: 8, ep: 8, dp-attn: false }
        decode: { num-worker: 1, tp: 8, ep: 8, dp-attn: false }
      - conc-list: [256, 512, 1024]
        srt-recipe: 8k1k.yaml:zip_override_curve[1]
        prefill: { num-worker: 3, tp: 8, ep: 8, dp-attn: false }
        decode: { num-worker: 1, tp: 16, ep: 16, dp-attn: true }
