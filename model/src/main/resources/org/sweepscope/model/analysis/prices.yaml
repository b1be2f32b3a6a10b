# Figures published by SemiAnalysis with InferenceX: the July 2026 cost model, rental prices as corrected in September,
# neocloud prices of August. Prices are dollars per GPU-hour; kw is all-in power per GPU.
format: 1
date: 2026-09-08
source: SemiAnalysis
tier: own
gpus:
  h100: {kw: 1.37, own: 1.17, rent: 2.00, neocloud: 1.55}
  h200: {kw: 1.37, own: 1.22, rent: 2.90, neocloud: 1.59}
  b200: {kw: 1.71, own: 1.73, rent: 3.70, neocloud: 2.07}
  b300: {kw: 1.90, own: 2.26, rent: 4.25, neocloud: 2.52}
  gb200: {kw: 1.87, own: 1.86, rent: 4.00, neocloud: 2.26}
  gb300: {kw: 2.12, own: 2.31, rent: 5.00, neocloud: 2.79}
  mi300x: {kw: 1.39, own: 0.95, rent: 1.30, neocloud: 1.16}
  mi325x: {kw: 1.69, own: 1.10, rent: 1.60, neocloud: 1.32}
  mi355x: {kw: 2.09, own: 1.50, rent: 2.90, neocloud: 2.09}
  rtx6000pro: {kw: 0.975, own: 0.68, rent: 0.52, neocloud: 0.75}
  vr200: {kw: 3.30, own: 3.61, rent: 8.50}
  tpuv7: {kw: 1.207, own: 1.21, rent: 2.00}
  jalapeno: {kw: 1.125, own: 1.27, rent: 1.27}
