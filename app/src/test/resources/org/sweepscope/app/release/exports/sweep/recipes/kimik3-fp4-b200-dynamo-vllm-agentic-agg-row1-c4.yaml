schema: 2
name: kimik3-b200-vllm-agentic_tp16
model:
  path: /shared/models/Kimi-K3
  container: /shared/images/vllm.sqsh
  precision: fp4
engine: vllm
dynamo:
  source:
    wheel: 1.6.0
frontend:
  type: dynamo
resources:
  gpu_type: b200
  gpus_per_node: 8
benchmark:
  type: custom
  command: "bash /infmax-workspace/benchmarks/srt_agentic.sh"
  env:
    EXP_NAME: kimik3_p1x16_d0x16_conc4
    IMAGE: vllm/vllm-openai:v0.33.0
    MODEL: moonshotai/Kimi-K3
    MODEL_PREFIX: kimik3
    PRECISION: fp4
    FRAMEWORK: dynamo-vllm
    SPEC_DECODING: mtp
    RUNNER_TYPE: cluster:b200-sample
    DISAGG: "false"
    IS_MULTINODE: "true"
    SCENARIO_TYPE: agentic-coding
    IS_AGENTIC: "1"
    RUN_EVAL: "false"
    EVAL_ONLY: "false"
    REQUIRE_POWER: "0"
    CONC: "4"
    ROUTER_METADATA: '{"name":"dynamo-router","version":"1.6.0"}'
    SPEC_ALGORITHM: mtp
    DURATION: "1200"
    KV_OFFLOADING: none
    TOTAL_CPU_DRAM_GB: "0"
    CONC_LIST: "4"
    PREFILL_NUM_WORKERS: "1"
    PREFILL_TP: "16"
    PREFILL_PP_SIZE: "1"
    PREFILL_DCP_SIZE: "1"
    PREFILL_PCP_SIZE: "1"
    PREFILL_EP: "1"
    PREFILL_DP_ATTN: "false"
    DECODE_NUM_WORKERS: "0"
    DECODE_TP: "16"
    DECODE_PP_SIZE: "1"
    DECODE_DCP_SIZE: "1"
    DECODE_PCP_SIZE: "1"
    DECODE_EP: "1"
    DECODE_DP_ATTN: "false"
    INFMAX_CONTAINER_WORKSPACE: /infmax-workspace
    RESULT_FILENAME: kimik3-fp4-b200-dynamo-vllm-agentic-agg-row1-c4
    RESULT_DIR: /logs/agentic
    AGENTIC_OUTPUT_DIR: /logs/agentic
    HF_HUB_CACHE: /hf_hub_cache
    HUGGINGFACE_HUB_CACHE: /hf_hub_cache
    AIPERF_DATASET_MMAP_CACHE_DIR: /aiperf_mmap_cache
roles:
  agg:
    nodes: 2
    workers: 1
    gpus: 16
    args:
      tensor-parallel-size: 16
      kv-cache-dtype: fp8
      gpu-memory-utilization: 0.92
      speculative-config: '{"method":"mtp","num_speculative_tokens":3,"rejection_sample_method":"synthetic","synthetic_acceptance_length":2.8}'
environment:
  ROUTER_VERSION: 1.6.0
container_mounts:
  /shared/hf: /hf_hub_cache
  /example/workspace: /infmax-workspace
