package org.sweepscope.model.runner.cluster;

import java.util.Locale;

/** The settings of a runner profile, in the order of the form. */
public enum ProfileSetting {
    HOST(FieldShape.LINE, "Host", "The login node, as you give it to ssh, such as me@login1. Empty for this machine."),
    SRTCTL(
            FieldShape.LINE,
            "srtctl",
            "The program, such as ~/srt-slurm/.venv/bin/srtctl. Empty to take it from the PATH."),
    DIRECTORY(FieldShape.LINE, "Directory", "Where srtctl starts and finds srtslurm.yaml, such as ~/srt-slurm."),
    WORKSPACE(
            FieldShape.LINE, "Workspace", "The checkout's project root as the compute nodes see it. A host needs it."),
    ACCOUNT(FieldShape.LINE, "Account", "Slurm's account. Empty to leave it to srtctl."),
    PARTITION(FieldShape.LINE, "Partition", "Test connection lists those that the cluster has."),
    TIME_LIMIT(FieldShape.LINE, "Time limit", "For each job, such as 8:00:00, or 480 for minutes."),
    MODELS(FieldShape.PAIRS, "Models", "One a line, such as moonshotai/Kimi-K3 = /shared/models/Kimi-K3"),
    MOUNTS(
            FieldShape.PAIRS,
            "Mounts",
            "One a line, from the node to the container, such as /shared/hf = /hf_hub_cache"),
    SSH(FieldShape.WORDS, "ssh", "The program and its options, such as ssh -p 2222 -J me@gateway"),
    SETUP(
            FieldShape.LINES,
            "Setup",
            "Shell lines that run before every command, such as module load slurm. They are stored, so source a file for secrets."),
    OUTPUT(FieldShape.LINE, "Output", "The parent of the job folders. Empty for srtctl's own."),
    STAGING(
            FieldShape.LINE,
            "Staging",
            "Where recipes are written, for the compute nodes to read. With a host, ~/.sweepscope/staging by default."),
    TIMEOUT(FieldShape.LINE, "Timeout", "Seconds to wait for an answer. The default is 120."),
    CLUSTER(FieldShape.LINE, "Cluster", "The record of runners.yaml that describes it, such as gb300-nv."),
    CONTAINERS(
            FieldShape.PAIRS, "Containers", "One a line, such as lmsysorg/sglang:v0.5.12 = /shared/images/sglang.sqsh"),
    VARIABLES(FieldShape.PAIRS, "Variables", "For the benchmark client, one a line, such as DURATION = 1200"),
    FABRIC(
            FieldShape.PAIRS,
            "Fabric",
            "Values for @fabric references, one a line, such as rdma-devices = mlx5_0,mlx5_1"),
    PREFLIGHT(FieldShape.SWITCH, "Preflight", "The login node sees the same weights and mounts as the compute nodes"),
    TELEMETRY(FieldShape.SWITCH, "Telemetry", "Add the checkout's shared telemetry blocks");

    private final FieldShape shape;
    private final String title;
    private final String help;

    ProfileSetting(FieldShape shape, String title, String help) {
        this.shape = shape;
        this.title = title;
        this.help = help;
    }

    /** As in the file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public FieldShape shape() {
        return shape;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }

    /** Whether most clusters need it. */
    public boolean common() {
        return compareTo(MOUNTS) <= 0;
    }
}
