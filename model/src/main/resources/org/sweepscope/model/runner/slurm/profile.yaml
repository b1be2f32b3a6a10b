# A Slurm runner profile of Sweepscope. Every setting but format is optional: remove the # before those you need.
format: 1

# How the cluster is reached. Without a host, the commands run on this machine.
#host: me@login1                 # ssh must log in without asking
#ssh: [ssh, -p, 2222]
#setup: module load slurm        # shell lines that run before every command
#srtctl: ~/srt-slurm/.venv/bin/srtctl
#directory: ~/srt-slurm          # where srtslurm.yaml is
#output: /shared/me/outputs      # the parent of the job folders
#staging: ~/.sweepscope/staging  # where the recipes are written
#preflight: false                # for weights that only the compute nodes can see
#timeout: 120                    # seconds to wait for an answer

# What each job asks of Slurm. These win over the recipe and over srtslurm.yaml.
#account: benchmarks
#partition: batch
#time-limit: 8:00:00             # or minutes, such as 480

# What the cluster adds to each recipe.
#workspace: /shared/me/InferenceX/inferencex-e2e  # mounted at /infmax-workspace; needed with a host
#cluster: gb300-nv               # the record of runners.yaml that describes it
#mounts: {/shared/hf: /hf_hub_cache, /shared/aiperf: /aiperf_mmap_cache}
#variables: {DURATION: 1200}
#models: {moonshotai/Kimi-K3: /shared/models/Kimi-K3}
#containers: {"lmsysorg/sglang:v0.5.12": /shared/images/sglang.sqsh}
#fabric: {rdma-devices: [mlx5_0, mlx5_1]}
#telemetry: false
