schema: 2

base:
  name: kimik3-b300-vllm-agentic
  engine: vllm
  dynamo:
    source:
      wheel: "1.6.0"
  frontend:
    type: dynamo
  resources:
    gpu_type: b300
    gpus_per_node: 8

override_tp8:
  roles:
    agg:
      nodes: 1
      workers: 1
      gpus: 8
      args: &common
        tensor-parallel-size: 8
        kv-cache-dtype: fp8
        gpu-memory-utilization: 0.92
        speculative-config: '{"method":"mtp","num_speculative_tokens":3}'

override_2p1d:
  dynamo:
    source:
      wheel: "1.6.1"
  roles:
    prefill:
      nodes: 2
      workers: 2
      gpus: 8
      args: &wide
        <<: *common
        tensor-parallel-size: 1
        data-parallel-size: 8
        enable-expert-parallel: true
        kv-transfer-config: '{"kv_connector":"NixlConnector","kv_role":"kv_both"}'
    decode:
      nodes: 1
      workers: 1
      gpus: 8
      args:
        <<: *wide
        max-num-seqs: 64
