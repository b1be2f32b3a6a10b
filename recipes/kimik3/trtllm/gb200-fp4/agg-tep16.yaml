schema: 2
name: kimik3-gb200-trtllm-agg
model:
  path: moonshotai/Kimi-K3
  container: nvcr.io/nvidia/ai-dynamo/tensorrtllm-runtime:1.6.0
  precision: fp4
engine: trtllm
dynamo:
  install: false
identity:
  frameworks:
    dynamo: "1.6.0"
frontend:
  type: dynamo
resources:
  gpu_type: gb200
  gpus_per_node: 4
roles:
  agg:
    nodes: 4
    workers: 1
    gpus: 16
    args:
      tensor_parallel_size: 16
      moe_expert_parallel_size: 16
      enable_attention_dp: false
      speculative_config:
        decoding_type: MTP
        max_draft_len: 3
benchmark:
  type: custom
  command: bash /infmax-workspace/benchmarks/srt_agentic.sh
