---
format: 1
explore:
  model: "kimik3"
  workload: "agentic"
  filters:
    GPU:
    - "b200"
    - "gb300"
  x: null
  "y": null
  by:
  - "GPU"
  - "TOPOLOGY"
  runs: "LATEST"
  logX: null
  logY: true
  concurrencies: null
  overall: null
  limits: []
  target: 8.5
  baseline: null
  panels: null
recent:
- "/example/workspace"
dark: true
sql: "SELECT gpu, count(*) FROM points GROUP BY gpu"
window:
  width: 1360.0
  height: 860.0
  maximized: false
