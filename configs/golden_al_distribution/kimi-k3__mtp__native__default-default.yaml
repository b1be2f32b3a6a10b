# Synthetic acceptance lengths by draft length. They were not measured.
kimi-k3:
  thinking_on:
    1: 1.80
    2: 2.40
    3: 2.80
