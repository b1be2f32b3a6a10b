sweepscope-view: 1
model: "kimik3"
workload: "agentic"
filters:
  gpu:
    - "b200"
    - "gb300"
limits:
  - "p90_ttft<=60000"
by:
  - "gpu"
  - "topology"
runs: "latest"
chart:
  all-fronts: false
  target: 12.0
  panels: "gpu"
page:
  width: 1100
  height: 720
  scale: 2.0
  theme: "light"
