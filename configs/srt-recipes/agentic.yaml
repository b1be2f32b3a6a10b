# Goes under every agentic recipe fragment of the sample.
benchmark:
  type: custom
  command: bash /infmax-workspace/benchmarks/srt_agentic.sh
