# A made-up cluster.
format: 1
setup: export LAB=1
output: /example/outputs
preflight: false
timeout: 45
workspace: /example/workspace
cluster: b200-sample
mounts: {/shared/hf: /hf_hub_cache}
variables: {DURATION: 1200}
models: {moonshotai/Kimi-K3: /shared/models/Kimi-K3}
containers: {"vllm/vllm-openai:v0.33.0": /shared/images/vllm.sqsh}
fabric: {rdma-devices: mlx5_0}
telemetry: false
