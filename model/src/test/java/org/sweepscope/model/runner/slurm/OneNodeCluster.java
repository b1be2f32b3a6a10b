package org.sweepscope.model.runner.slurm;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;

/** Munge, a one-node Slurm and an sshd as child processes of the test, on free loopback ports, with all their files in one folder. */
final class OneNodeCluster {
    private final Path folder;
    private final String user = System.getProperty("user.name");
    private final Deque<Process> daemons = new ArrayDeque<>();

    OneNodeCluster(Path folder) {
        this.folder = folder;
    }

    Path slurmConfig() {
        return folder.resolve("slurm.conf");
    }

    /** Its host {@code login} is the sshd. */
    Path sshConfig() {
        return folder.resolve("ssh_config");
    }

    void start() throws Exception {
        String host = run("hostname", "-s").strip();
        InetAddress address = InetAddress.getByName(host);
        Assumptions.assumeTrue(
                address.isLoopbackAddress(), "Skipped: Slurm would listen on " + address + ", which is not loopback.");
        startSlurm(host, address.getHostAddress());
        startSshd();
        await("an idle node", () -> run("sinfo", "-h", "-o", "%T").strip().equals("idle"));
    }

    private void startSlurm(String host, String address) throws Exception {
        Files.createDirectories(folder.resolve("state"));
        Files.createDirectories(folder.resolve("spool"));
        try (ServerSocket controller = freePort();
                ServerSocket node = freePort()) {
            Files.writeString(slurmConfig(), """
                    ClusterName=test
                    SlurmctldHost=%2$s(%3$s)
                    SlurmctldPort=%5$s
                    SlurmdPort=%6$s
                    CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
                    SlurmUser=%4$s
                    SlurmdUser=%4$s
                    AuthInfo=socket=%1$s/munge.sock
                    StateSaveLocation=%1$s/state
                    SlurmdSpoolDir=%1$s/spool
                    SlurmctldPidFile=%1$s/slurmctld.pid
                    SlurmdPidFile=%1$s/slurmd.pid
                    ProctrackType=proctrack/linuxproc
                    TaskPlugin=task/none
                    MpiDefault=none
                    SelectType=select/cons_tres
                    SelectTypeParameters=CR_CPU
                    SchedulerParameters=batch_sched_delay=0,sched_interval=1
                    SlurmdParameters=config_overrides
                    ReturnToService=2
                    KillWait=2
                    JobCompType=jobcomp/filetxt
                    JobCompLoc=%1$s/jobcomp.txt
                    NodeName=%2$s NodeAddr=%3$s CPUs=16
                    PartitionName=gpu Nodes=ALL Default=YES State=UP
                    """.formatted(
                            folder, host, address, user, controller.getLocalPort(), node.getLocalPort()));
        }
        run("/usr/sbin/mungekey", "-c", "-k", folder + "/munge.key");
        daemon(
                "/usr/sbin/munged",
                "--foreground",
                "--force",
                "--key-file=" + folder + "/munge.key",
                "--socket=" + folder + "/munge.sock",
                "--pid-file=" + folder + "/munged.pid",
                "--seed-file=" + folder + "/munge.seed");
        await("munge's socket", () -> Files.exists(folder.resolve("munge.sock")));
        daemon("/usr/sbin/slurmctld", "-D");
        daemon("/usr/sbin/slurmd", "-D");
    }

    private void startSshd() throws Exception {
        for (String key : List.of("host_key", "user_key")) {
            run(
                    "ssh-keygen",
                    "-q",
                    "-t",
                    "ed25519",
                    "-N",
                    "",
                    "-f",
                    folder.resolve(key).toString());
        }
        int port;
        try (ServerSocket free = freePort()) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("sshd_config"), """
                ListenAddress 127.0.0.1:%2$s
                HostKey %1$s/host_key
                AuthorizedKeysFile %1$s/user_key.pub
                PidFile none
                StrictModes no
                AuthenticationMethods publickey
                SetEnv HOME=%1$s
                """.formatted(folder, port));
        Files.writeString(
                folder.resolve("known_hosts"),
                "[127.0.0.1]:" + port + " " + Files.readString(folder.resolve("host_key.pub")));
        Files.writeString(sshConfig(), """
                Host login
                  HostName 127.0.0.1
                  Port %2$s
                  User %3$s
                  IdentityFile %1$s/user_key
                  IdentitiesOnly yes
                  IdentityAgent none
                  UserKnownHostsFile %1$s/known_hosts
                  KexAlgorithms curve25519-sha256
                """.formatted(folder, port, user));
        daemon("/usr/sbin/sshd", "-D", "-e", "-f", folder.resolve("sshd_config").toString());
        await(
                "sshd",
                () -> run("ssh", "-F", sshConfig().toString(), "-o", "BatchMode=yes", "login", "echo", "up")
                        .strip()
                        .endsWith("up"));
    }

    /** Jobs go first, as their processes are no children of the daemons. */
    void stop() throws Exception {
        try {
            if (!daemons.isEmpty() && daemons.stream().allMatch(Process::isAlive)) {
                run("scancel", "--partition=gpu");
                await("an empty queue", () -> run("squeue", "-h").isBlank());
            }
        } finally {
            for (Process daemon : daemons) {
                daemon.destroy();
                if (!daemon.waitFor(10, TimeUnit.SECONDS)) {
                    daemon.destroyForcibly().waitFor();
                }
            }
        }
    }

    private static ServerSocket freePort() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    private void daemon(String... command) throws IOException {
        daemons.push(builder(command)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()))
                .start());
    }

    private String run(String... command) throws IOException, InterruptedException {
        Process process = builder(command).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return output;
    }

    private ProcessBuilder builder(String... command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("SLURM_CONF", slurmConfig().toString());
        return builder;
    }

    private void await(String what, Callable<Boolean> ready) throws Exception {
        for (int tries = 0; !ready.call(); tries++) {
            if (tries == 200 || !daemons.stream().allMatch(Process::isAlive)) {
                throw new AssertionError(
                        "Gave up waiting for " + what + ". The daemons said:\n" + Files.readString(log()));
            }
            Thread.sleep(100);
        }
    }

    private Path log() {
        return folder.resolve("daemons.log");
    }
}
