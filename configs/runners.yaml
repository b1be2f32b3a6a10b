# Made-up clusters for the sample.
labels:
  cluster:b200-sample: [b200-sample_00, b200-sample_01]
  cluster:b300-sample: [b300-sample_00, b300-sample_01]
  cluster:gb200-sample: [gb200-sample_00, gb200-sample_01]
  cluster:gb300-sample: [gb300-sample_00, gb300-sample_01]
clusters:
  b200-sample:
    gpus-per-node: 8
    available-cpu-dram-mib: 2_000_000
  b300-sample:
    gpus-per-node: 8
    available-cpu-dram-mib: 3_000_000
  gb200-sample:
    gpus-per-node: 4
    available-cpu-dram-mib: 860_000
  gb300-sample:
    gpus-per-node: 4
    available-cpu-dram-mib: 900_000
