# Goes under every multinode fixed-length recipe fragment of the sample.
benchmark:
  type: custom
  command: bash /infmax-workspace/benchmarks/multi_node/srt_fixed_sequence.sh
