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
  # Source: docs/PR_REVIEW_CHECKLIST.md, which allows only vllm/ and lmsysorg/ on established hardware. The two
  # vendors' namespaces are Sweepscope's addition; upstream's sign-off fails rocm/sgl-dev unless an exception is given.
  third-party-image: {engines: [vllm, sglang], own: [vllm/, lmsysorg/, nvcr.io/nvidia/, rocm/]}
  # Source: vLLM's arguments, which TileRT's prefill also takes.
  embedded-json: {engines: [vllm, tilert]}
  shared-engine-id: {engines: [vllm]}
