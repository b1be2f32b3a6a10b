schema: 2

base:
  name: kimik3-b200-vllm-agentic
  engine: vllm
  dynamo:
    source:
      wheel: "1.6.0"
  frontend:
    type: dynamo
  resources:
    gpu_type: b200
    gpus_per_node: 8

override_tp16:
  roles:
    agg:
      nodes: 2
      workers: 1
      gpus: 16
      args: &common
        tensor-parallel-size: 16
        kv-cache-dtype: fp8
        gpu-memory-utilization: 0.92
        speculative-config: '{"method":"mtp","num_speculative_tokens":3}'

override_1p1d:
  roles:
    prefill:
      nodes: 2
      workers: 1
      gpus: 16
      args: &wide
        <<: *common
        tensor-parallel-size: 1
        data-parallel-size: 16
        enable-expert-parallel: true
        kv-transfer-config: '{"kv_connector":"NixlConnector","kv_role":"kv_both"}'
    decode:
      nodes: 2
      workers: 1
      gpus: 16
      args:
        <<: *wide
        max-num-seqs: 64
