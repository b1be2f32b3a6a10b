# What Sweepscope knows of InferenceX and cannot read from a checkout. Patterns are regular expressions.
# If a change gives a stored row another model key or framework, raise Derivation.VERSION with it.

# Source: the masters' model and model-prefix, and the public API's model parameter, November 2026.
# weights matches a lower-case Hugging Face name without its quantisation; in-paths, a word in a result's path.
models:
  dsr1: {title: DeepSeek-R1, api: DeepSeek-R1-0528, weights: 'deepseek-r1(?:-0528)?', in-paths: 'dsr1|deepseek-?r1'}
  dsv4: {title: DeepSeek-V4-Pro, api: DeepSeek-V4-Pro, aliases: [dsv4pro], weights: deepseek-v4-pro, in-paths: 'dsv4(?:pro)?'}
  dsv41flash: {title: DeepSeek-V4.1-Flash, api: DeepSeek-V4.1-Flash, weights: 'deepseek-v4\.1-flash', in-paths: dsv41flash}
  glm5: {api: GLM-5}
  glm5.1: {api: GLM-5}
  glm5.2: {api: GLM-5.2}
  glm5.3: {api: GLM-5.2}
  gptoss120b: {title: gpt-oss-120b, api: gpt-oss-120b, aliases: [gptoss], weights: gpt-oss-120b, in-paths: 'gptoss(?:120b)?|gpt-oss-120b'}
  kimik2.5: {api: Kimi-K2.5}
  kimik2.6: {api: Kimi-K2.5}
  kimik2.7-code: {api: Kimi-K2.5, aliases: [kimik2.7]}
  kimik3: {api: Kimi-K3}
  kimik3.1: {api: Kimi-K3.1-Pro}
  llama70b: {title: Llama-3.3-70B, api: Llama-3.3-70B-Instruct-FP8, weights: 'llama-3\.3-70b(?:-instruct)?', in-paths: llama70b}
  70b: {api: Llama-3.3-70B-Instruct-FP8}
  minimaxm2.5: {api: MiniMax-M2.5}
  minimaxm2.7: {api: MiniMax-M2.5}
  minimaxm3: {api: MiniMax-M3}
  musespark: {api: Muse-Spark-Open}
  qwen3.5: {api: Qwen-3.5-397B-A17B, weights: 'qwen-?3\.5-397b-a17b'}
  qwen3.827b: {title: Qwen3.8-27B, api: Qwen3.8-27B, weights: 'qwen-?3\.8-27b'}
  qwen3.8next: {title: Qwen3.8-Flash-Next, api: Qwen3.8-Flash-Next, weights: 'qwen-?3\.8-flash-next'}
  # A family's key and title are followed by a version, which is the group in its weights.
  kimik: {family: true, title: Kimi-K, weights: 'kimi-k([\d.]+)(?:-code|-pro)?', in-paths: 'kimi-?k\d+(?:\.\d+)?'}
  minimaxm: {family: true, title: MiniMax-M, weights: 'minimax-m([\d.]+)', in-paths: 'minimax-?m\d+(?:\.\d+)?'}
  glm: {family: true, title: GLM-, weights: 'glm-([\d.]+)', in-paths: 'glm-?\d+(?:\.\d+)?'}
  qwen: {family: true, title: Qwen, in-paths: 'qwen\d+(?:\.\d+)?(?:next)?'}

# As words in a result's path. Source: the runner labels in runners.yaml, and the names of published artifacts.
gpus: ['g?b[23]00', gh200, '[ah]100', 'h200?', l40s, 'mi\d{3}x?', vr200, 'tpuv\d', rtx6000pro]

# Who makes a GPU, by its whole key. Source: the makers' product names.
vendors: {NVIDIA: '(g?[bh]|a|l|vr|rtx)\d+.*', AMD: 'mi\d+.*', Google: 'tpu.*'}

# A framework is an engine's label, alone or after a frontend. Source: the masters' framework and srt-slurm's engine.
# single-node: the launcher can pick its variant. document: its arguments are a nested document, not flags.
# starts: finds the command that starts its server. logs: finds the start of the arguments in that server's log.
# info: the key under which its client keeps them. dp: whether with DP attention the ranks add GPUs to the TP, or share its.
# short: how file names abbreviate it.
engines:
  vllm:
    title: vLLM
    single-node: true
    starts: 'vllm serve|vllm\.entrypoints\.openai\.api_server'
    logs: 'non-default args: \{|\bargs: Namespace\((?=.*tensor_parallel_size)'
    dp: adds
  sglang:
    title: SGLang
    short: sgl
    single-node: true
    starts: 'sglang\.launch_server|sglang serve'
    logs: 'server_args=ServerArgs\('
    info: server_info
    dp: shares
  trtllm: {label: trt, title: TRT-LLM, single-node: true, document: true, starts: 'trtllm-serve(?: serve)?'}
  atom: {title: ATOM, single-node: true}
  tokenspeed: {single-node: true}
  tilert: {title: TileRT}
frontends: {dynamo: Dynamo, mori: MoRI, mooncake: Mooncake, llmd: llm-d}
# What an artifact says, and what the dashboard publishes.
published: {trtllm: trt, dynamo-trtllm: dynamo-trt, sglang-disagg: mori-sglang, atom-disagg: mooncake-atom}

# The first match counts; label is the master's name. Source: the vLLM and ATOM recipes beside their masters' rows.
connectors:
  - {names: 'Nixl(Push)?Connector.*', label: nixl}
  - {names: 'MooncakeConnector.*|mooncake', label: mooncake}
  - {names: 'MoRIIOConnector.*|moriio', label: mori, aliases: [moriio]}
  - {names: 'MooncakeStoreConnector.*|mooncake_store', label: mooncake, offloads: true}
  - {names: 'SimpleCPUOffloadConnector.*', label: vllm-simple, offloads: true}
  - {names: 'LMCache.*|lmcache_.*', label: lmcache, offloads: true}
  - {names: 'OffloadingConnector.*', label: vllm-native, offloads: true}
  - {names: UMBPStoreConnector, label: umbp, offloads: true}

# Each is read by the class that applies it. A framework is bound by a policy if it contains one of its engines' labels.
policies:
  # Source: srt-slurm.
  default-engine: sglang
  # Source: .github/codeowner-signoff-verify-prompt.md and run-sweep.yml, August and November 2026. The numbers of questions are
  # the sizes of the tasks' test sets.
  signoff:
    front-points: 5
    worse-percent: 10
    eval-thresholds: [utils/evals/thresholds.yaml, infx/evals/thresholds.yaml]
    open-engines: [vllm, sglang]
    eval-questions: {gsm8k: 1319, gpqa_diamond_cot_n_shot: 198}
    benchmark-jobs: '(single-node|multi-node|agentic)(?![^/]*eval)[^/]*/.*'
    eval-jobs: '[^/]*\beval /.*'
    reuse-command: '(?m)^(?:/reuse-sweep-run|/use(?=[ \t]+\d))(?:[ \t]+(\d+))?[ \t]*$'
    maintainers: [OWNER, MEMBER, COLLABORATOR]
  # Source: the launchers in runners/. Until May 2026 some cloned the second; other addresses count as forks.
  srt-slurm-repositories: [NVIDIA/srt-slurm, ishandhanani/srt-slurm]
  # Source: server.sh and submit.sh in benchmarks/multi_node/llm-d, August 2026.
  llm-d: {engine: vllm, connector: nixl, gpus-per-node: 8}
  # Source: the shorthands for connector in srt-slurm's vLLM backend.
  connector-presets: {nixl: NixlConnector, lmcache: LMCacheConnectorV1, kvbm: DynamoConnector}
  # What every agentic job of the model runs. Source: the matrix generator, September 2026.
  vendor-evals:
    kimik3: {framework: kimi-vendor, suite: kimi_tool_call_schema_full}
    minimaxm3: {framework: minimax-vendor, suite: minimax_m3_full}
  # Source: curve_name in infx/golden_al_distribution, for these two. An earlier version also took kimik2.5 as eagle3.
  eagle-method: {minimaxm3: eagle3}
  curve-names:
    - {models: [dsv4, dsv4dspark, dsv4dsparkprob], method: dspark, curve: dsv4-pro-0813-dspark}
    - {models: [minimaxm3], method: eagle3, trait: draft_family, is: gqa, with: a GQA draft model, curve: minimaxm3_eagle3_gqa}
    - {models: [kimik3], method: dspark, trait: draft_sample, is: probabilistic, otherwise: greedy, with: probabilistic sampling,
       curve: kimik3_dspark_probabilistic_sample_method_block_rejection_sample_method}
  # Source: the collectors in benchmarks/single_node/speedbench, and for minimaxm3 the commit e4b0828d6e6e.
  thinks-by-default: {minimaxm3: false, kimik2.5: true, kimik3: true, glm5: true, glm5.2: true}
  # The setup scripts that install the version which a master field gives. Source: upstream's validation, late 2026.
  setup-installs:
    router: {vllm-router.sh: vllm-router, tokenspeed-nightly.sh: smg, glm5.3-tilert-rocm.sh: tilert-pd-router}
    kv-offload-backend: {vllm-mooncake.sh: mooncake, kimik3-b300-mooncake.sh: mooncake, lmcache-mp-rocm.sh: lmcache}
  # Source: the scripts in benchmarks/, August 2026.
  server-commands: {vllm serve: vllm, vllm.entrypoints: vllm, sglang.launch_server: sglang, sglang serve: sglang,
                    trtllm-serve: trtllm, atom.entrypoints: atom}
  # Source: infx/srt_slurm/synthetic_acceptance.py.
  draft-window: {tokenspeed: {every-model: true, needs-topk: true}, sglang: {methods: {qwen3.5: [eagle, nextn, mtp]}}}
  # Source: the launchers in runners/, August 2026, for these two.
  synthetic-injection:
    launchers: [gb200-nv, gb300-nv, b200-nscale-slurm]
    frameworks: {dynamo-vllm: {argument: speculative-config}, dynamo-sglang: {variable: SGLANG_SIMULATE_ACC_LEN}}
  hashed-image: {engines: [trt], gpus: [h100, h200]}
  # Source: the launchers in runners/, August 2026, for these two. The first gives the names under which a GPU's launcher
  # registers the image, whatever the master says; the second, recipe folders that they copy to another name.
  fixed-image-name: {h100: ['lmsysorg/sglang:v0.5.8-cu130']}
  renamed-recipes: {trtllm/kimi-k25-nvfp4/b200-fp4/: trtllm/kimi-k2.5/disagg/trtllm_dynamo/b200-fp4/}
  # What TileRT's with-mtp runs, by its model argument, where that is not mtp. Source: upstream's reading of recipes, autumn 2026.
  tilert-method: {dsv41: dspark}
  # Families that a result's path may name, with a size, though upstream does not run them. Source: the makers' names.
  other-models: 'llama|gemma|mi[sx]tral|phi|qwq|gpt-oss'
  # The sign-off's policies. Source: .github/codeowner-signoff-verify-prompt.md and MODELS.md, November 2026.
  # stated finds the policy in a checkout's copies of these. NAME-in finds the list NAME there, as its last group.
  # Check 6. It names only the plain frameworks; the namespace of Dynamo's images is Sweepscope's addition.
  third-party-image:
    stated: 'hub\.docker\.com/u/lmsysorg'
    own: {vllm: vllm/, sglang: lmsysorg/}
    frontends: [nvcr.io/nvidia/, ghcr.io/llm-d/]
    established: [h100, h200, b200, b300, gb200, gb300, mi300x, mi325x, mi355x]
    established-in: 'Established \(NOT "new hardware"\) SKUs:([^.]+)\.'
  # Check 7, for a checkout without MODELS.md.
  retired-models: {llama70b: '2025-10-29', minimaxm2.5: '2026-06-20', gptoss: '2026-07-06', glm5: '2026-07-18', kimik2.5: '2026-08-07'}
  # Check 8c. Upstream's baseline is its support matrix at one commit, which we have not seen: exempt is the matrix of
  # late October 2026, which did not have the policy yet.
  integer-all-reduce:
    stated: 'Integer all-reduce policy'
    variables: [QUICK_REDUCE_QUANTIZATION, ROCM_QUICK_REDUCE_QUANTIZATION, VLLM_ROCM_QUICK_REDUCE_QUANTIZATION, AITER_QUICK_REDUCE_QUANTIZATION]
    explicit: {engine: sglang, gpus: 'mi\d.*', variable: ROCM_QUICK_REDUCE_QUANTIZATION}
    exempt: [minimaxm31flash, musespark, dsv41flash, glm5.3, qwen3.8next, kimik3, glm5.2, minimaxm3, dsv4, glm5, glm5.1,
             minimaxm2.5, kimik2.5, qwen3.5, gptoss, dsr1, llama70b]
  # Check 10. installed finds a path inside the image's software; serving, the engine and its kernels; client, what
  # only measures; data, a file that holds no code.
  engine-patch:
    stated: 'docs/waiver'
    installed: 'site-packages|dist-packages|/sgl-workspace|/vllm-workspace|/app/(?:ATOM|aiter|vllm|tensorrt_llm)|find_spec|__file__|__path__|getsitepackages|purelib|pip3? show|inspect\.get(?:source)?file'
    serving: 'vllm(?![-_]router)|sglang(?![-_]router)|sgl[-_]kernel|tensorrt[-_]llm|atom|aiter|flashinfer|deep[-_]?ep|deep[-_]?gemm|nvshmem|tokenspeed'
    client: 'aiperf|bench_serving|benchmark_serving|vllm[./]benchmarks|lm[-_]eval|swe[-_]?(?:bench|rex)|kv-cache-tester'
    data: '\.(?:json|ya?ml|csv|toml|jinja|txt|log)'
  # Check 13. The leads are for a person to follow.
  draft-precision:
    stated: 'Draft runs as shipped'
    banned: [SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE]
    banned-in: 'EXPLICIT PROHIBITION: `(\w+)`'
    lead-variables: [SGLANG_GLM_NEXTN_MOE_PTPC]
    lead-arguments: [speculative-draft-model-quantization]
  # Check 18i.
  stream-interval: {stated: 'stream interval is at most', limit: ['60'], limit-in: 'stream interval is at most (\d{1,9})'}
  # Source: vLLM's arguments, which TileRT's prefill also takes.
  embedded-json: {engines: [vllm, tilert]}
  shared-engine-id: {engines: [vllm]}
