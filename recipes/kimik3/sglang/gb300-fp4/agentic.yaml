schema: 2

base:
  name: kimik3-gb300-sglang-agentic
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
        speculative-algorithm: NEXTN
        speculative-num-steps: 3
    decode:
      nodes: 2
      workers: 1
      gpus: 8
      args:
        <<: *common
        max-running-requests: 512

override_1p1d: {}

override_2p1d:
  roles:
    prefill: { nodes: 4, workers: 2 }
    decode: &wide
      nodes: 4
      gpus: 16
      args:
        tensor-parallel-size: 16
        expert-parallel-size: 16
        attn-dp-size: 2

override_3p1d:
  roles:
    prefill: { nodes: 6, workers: 3 }
    decode: *wide
