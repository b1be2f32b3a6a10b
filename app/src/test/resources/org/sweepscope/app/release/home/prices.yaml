---
format: 1
date: "2026-11-02"
source: "Made-up prices"
tier: "rent"
gpus:
  b200:
    kw: 1.9
    own: 1.73
    rent: 4.25
    neocloud: 2.07
  b300:
    kw: 1.9
    own: 2.26
    rent: 4.25
    neocloud: 2.52
  gb200:
    kw: 1.87
    own: 1.86
    rent: 4.0
    neocloud: 2.26
  gb300:
    kw: 2.12
    own: 2.31
    rent: 5.0
    neocloud: 2.79
  h100:
    kw: 1.37
    own: 1.17
    rent: 2.0
    neocloud: 1.55
  h200:
    kw: 1.37
    own: 1.22
    rent: 2.9
    neocloud: 1.59
  jalapeno:
    kw: 1.125
    own: 1.27
    rent: 1.27
  mi300x:
    kw: 1.39
    own: 0.95
    rent: 1.3
    neocloud: 1.16
  mi325x:
    kw: 1.69
    own: 1.1
    rent: 1.6
    neocloud: 1.32
  mi355x:
    kw: 2.09
    own: 1.5
    rent: 2.9
    neocloud: 2.09
  rtx6000pro:
    kw: 0.975
    own: 0.68
    rent: 0.52
    neocloud: 0.75
  tpuv7:
    kw: 1.207
    own: 1.21
    rent: 2.0
  vr200:
    kw: 3.3
    own: 3.61
    rent: 8.5
