schema: 2

base:
  name: kimik3-gb300-sglang-8k1k
  engine: sglang
  dynamo:
    source:
      wheel: "1.6.0"
  frontend:
    type: dynamo
  resources:
    gpu_type: gb300
    gpus_per_node: 4
  roles:
    prefill:
      nodes: 2
      workers: 1
      gpus: 8
      args: &common
        tensor-parallel-size: 8
        expert-parallel-size: 8
        kv-cache-dtype: fp8_e4m3
        disaggregation-transfer-backend: mooncake
        context-length: 9600
    decode:
      nodes: 2
      workers: 1
      gpus: 8
      args:
        <<: *common
        max-running-requests: 512

# Item i of every list makes variant i.
zip_override_curve:
  roles:
    prefill:
      nodes: [2, 6]
      workers: [1, 3]
    decode:
      nodes: [2, 4]
      gpus: [8, 16]
      args:
        tensor-parallel-size: [8, 16]
        expert-parallel-size: [8, 16]
        data-parallel-size: [1, 16]
        enable-dp-attention: [false, true]
