package org.sweepscope.model.bind;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** What upstream's launcher tells Slurm and {@code srtctl} about a job, from its cluster's record in {@code runners.yaml}. */
final class LaunchSettings {
    /** Upstream's limit where a cluster names none. srtctl's own, one hour, is what an agentic benchmark alone takes. */
    private static final String TIME_LIMIT = "8:00:00";

    private static final int HEALTH_ATTEMPTS = 720;
    private static final int HEALTH_INTERVAL_SECONDS = 10;
    private static final String NGINX = "nginx:1.27.4";
    private static final String DCGM_EXPORTER = "nvcr.io#nvidia/k8s/dcgm-exporter:4.6.0-4.8.3-distroless";
    private static final String EXPORTER = "default_gpu_exporter";
    private static final String MOUNTS = "default_mounts";

    private final Job job;
    private final Site site;
    private final ClusterFacts cluster;
    private final boolean multinode;
    private final boolean containerDefaults;
    private final String name;

    LaunchSettings(Workspace workspace, Job job, Site site, ClusterFacts cluster) {
        this.job = job;
        this.site = site;
        this.cluster = cluster;
        multinode = job.row().entry().multinode();
        containerDefaults = workspace.follows(Convention.CONTAINER_DEFAULTS);
        name = cluster.clusters().size() == 1
                ? cluster.clusters().get(0).id()
                : job.row().entry().runner().replaceFirst("^cluster:", "");
    }

    /** What belongs in the recipe itself. */
    void apply(Block recipe, Gaps gaps) {
        Allocation allocation = site.allocation();
        override(recipe, "account", allocation.account());
        override(recipe, "partition", allocation.partition());
        override(recipe, "time_limit", allocation.timeLimit());
        // Upstream takes a multinode recipe's number as a minimum, since large weights load for over an hour.
        recipe.find("health_check")
                .filter(check -> multinode
                        && !(check.get("max_attempts") instanceof Long attempts && attempts >= HEALTH_ATTEMPTS))
                .ifPresent(check -> check.put("max_attempts", HEALTH_ATTEMPTS));
        if (multinode) {
            cluster.count("slurm", "srt-slurm", "dist-timeout-s").ifPresent(seconds -> allowSlowStart(recipe, seconds));
        }
        if (containerDefaults && !site.checkout().isEmpty()) {
            // PyTorch cannot import the modules that it generates when the working folder is /.
            recipe.at("srun_options").putIfUnset("container-workdir", Site.CHECKOUT_MOUNT);
        }
        if (!multinode) {
            // An exclusive node brings all its GPUs, of which the job may use only its own.
            recipe.at("srun_options").put("gpus-per-node", String.valueOf(job.gpus()));
            for (YamlNode argument : items(cluster.agreed("slurm", "srun-args"))) {
                String[] option = argument.text().replaceFirst("^--", "").split("=", 2);
                recipe.at("srun_options").put(option[0], option.length == 2 ? option[1] : "");
            }
        }
        for (Optional<YamlNode> variables : List.of(cluster.agreed("env"), cluster.srtSlurm("env"))) {
            fields(variables)
                    .forEach(variable -> recipe.at("environment")
                            .putIfUnset(variable.name(), variable.value().text()));
        }
        cluster.agreed("slurm", "srt-slurm", "host-setup", "script")
                .ifPresent(script -> gaps.note(
                        "Upstream runs " + script.text() + " on each node before a job, outside the container. "
                                + "It is left out. To run it, name it under default_host_setup in srtslurm.yaml."));
        boolean needsExporter = recipe.find("telemetry")
                .filter(telemetry ->
                        Boolean.TRUE.equals(telemetry.get("enabled")) && telemetry.get("dcgm_exporter") == null)
                .isPresent();
        if (needsExporter
                && cluster.agreed("slurm", "srt-slurm", "extra", EXPORTER).isEmpty()) {
            gaps.note("Telemetry uses the cluster's GPU exporter, but runners.yaml names none. Add " + EXPORTER
                    + " to srtslurm.yaml, or set 'telemetry: false' in the runner profile.");
        }
    }

    /** Upstream gives the cluster's time for ranks to find each other to the roles that set SGLang's watchdog. */
    private static void allowSlowStart(Block recipe, int seconds) {
        Stream.of(Role.values())
                .flatMap(role -> recipe.find("roles", role.key(), "args").stream())
                .filter(args -> args.get("watchdog-timeout") != null)
                .forEach(args -> args.putIfUnset(args.spelling("dist-timeout"), seconds));
    }

    private static void override(Block recipe, String key, String value) {
        if (!value.isEmpty()) {
            recipe.at("slurm").put(key, value);
        }
    }

    SrtctlSettings settings() {
        String label = name.replaceAll("[^\\w.-]", "_") + (multinode ? "" : "-single-node");
        return new SrtctlSettings(label, checked(portable()), checked(local()));
    }

    private static YamlNode checked(Block settings) {
        YamlNode node = FlowText.parse(settings.flowText());
        ScriptValues.checkSettings(node);
        return node;
    }

    private Block portable() {
        Block settings = new Block();
        settings.put(
                "default_time_limit",
                cluster.srtSlurm("default-time-limit")
                        .or(() -> cluster.srtSlurm("single-node-time-limit").filter(minutes -> !multinode))
                        .map(YamlNode::text)
                        .orElse(TIME_LIMIT));
        settings.at("default_health_check").put("max_attempts", HEALTH_ATTEMPTS);
        settings.at("default_health_check").put("interval_seconds", HEALTH_INTERVAL_SECONDS);
        if (!multinode) {
            settings.put("use_segment_sbatch_directive", false);
        }
        settings.at("containers").put("nginx-sqsh", NGINX);
        items(cluster.srtSlurm("nginx-aliases"))
                .forEach(alias -> settings.at("containers").put(alias.text(), NGINX));
        if (!site.checkout().isEmpty()) {
            fields(cluster.srtSlurm("workspace-mounts"))
                    .forEach(mount -> settings.at(MOUNTS)
                            .put(
                                    site.checkout() + "/" + mount.name(),
                                    mount.value().text()));
        }
        cluster.srtSlurm("extra").map(Block::of).ifPresent(settings::inherit);
        if (!Gpus.key(name).matches("mi\\d.*")) {
            settings.at("containers")
                    .putIfUnset(
                            "dcgm-exporter",
                            EnrootImages.reference(settings.find(EXPORTER)
                                    .map(exporter -> exporter.text("container_image"))
                                    .orElse(DCGM_EXPORTER)));
        } else if (containerDefaults) {
            settings.putIfUnset("visible_devices_env", "ROCR_VISIBLE_DEVICES");
            List.of("/dev/kfd", "/dev/dri")
                    .forEach(device -> settings.at(MOUNTS).put(device, device));
        }
        EnrootImages.respell(settings, site.containers());
        return settings;
    }

    private Block local() {
        Block settings = new Block();
        copy(
                settings,
                "default_account",
                site.allocation().account().isEmpty() ? cluster.agreed("slurm", "account") : Optional.empty());
        copy(
                settings,
                "default_partition",
                site.allocation().partition().isEmpty() ? cluster.agreed("slurm", "partition") : Optional.empty());
        copy(settings, "gpus_per_node", cluster.agreed("gpus-per-node"));
        copy(settings, "network_interface", cluster.srtSlurm("network-interface"));
        copy(settings, "use_gpus_per_node_directive", cluster.srtSlurm("gpus-per-node-directive"));
        if (multinode) {
            copy(settings, "use_segment_sbatch_directive", cluster.srtSlurm("segment-directive"));
            copy(settings, "use_exclusive_sbatch_directive", cluster.agreed("slurm", "exclusive"));
        } else {
            settings.put(
                    "use_exclusive_sbatch_directive",
                    cluster.srtSlurm("single-node-exclusive")
                            .map(YamlNode::isTrue)
                            .orElse(true));
        }
        addDirectives(settings);
        fields(cluster.srtSlurm("mounts"))
                .forEach(mount ->
                        settings.at(MOUNTS).put(mount.name(), mount.value().text()));
        for (String kind : List.of("volume-mounts", "agentic-volume-mounts")) {
            // srtctl expands variables in a path, but not a tilde.
            fields(cluster.srtSlurm(kind))
                    .forEach(mount -> cluster.agreed("slurm", "volumes", mount.name(), "path")
                            .ifPresent(path -> settings.at(MOUNTS)
                                    .put(
                                            path.text().replaceFirst("^~/", "\\$HOME/"),
                                            mount.value().text())));
        }
        return settings;
    }

    private void addDirectives(Block settings) {
        String directives = "default_sbatch_directives";
        for (String key : List.of("exclude", "cpus-per-gpu", "cpus-per-task")) {
            cluster.agreed("slurm", key)
                    .map(ClusterFacts::joined)
                    .filter(value -> !value.isEmpty())
                    .ifPresent(value -> settings.at(directives).put(key, value));
        }
        if (Boolean.FALSE.equals(settings.get("use_gpus_per_node_directive"))) {
            cluster.agreed("slurm", "gres")
                    .ifPresent(gres -> cluster.count("gpus-per-node")
                            .ifPresent(gpus -> settings.at(directives)
                                    .put("gres", gres.text().replace("{gpus}", gpus.toString()))));
        }
    }

    private static void copy(Block settings, String key, Optional<YamlNode> value) {
        value.map(YamlNode::plain).ifPresent(plain -> settings.put(key, plain));
    }

    private static List<YamlNode> items(Optional<YamlNode> list) {
        return list.map(YamlNode::items).orElse(List.of());
    }

    private static List<YamlMap.Field> fields(Optional<YamlNode> mapping) {
        return mapping.stream().flatMap(node -> node.fields().stream()).toList();
    }
}
