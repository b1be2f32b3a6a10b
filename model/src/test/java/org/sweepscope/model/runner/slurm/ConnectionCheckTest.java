package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.core.Progress;

@DisabledOnOs(OS.WINDOWS)
class ConnectionCheckTest {
    private static final String REMOTE = "host: login1\nssh: [@/bin/ssh]\n";

    private ScratchHost host;

    @BeforeEach
    void makeHost(@TempDir Path folder) throws IOException {
        host = new ScratchHost(folder);
        host.files("srt/srtslurm.yaml", "checkout/run.sh", "weights/config.json", "image.sqsh");
        host.program("bin/sinfo", "echo 'batch*'; echo debug");
        host.program("bin/sacctmgr", "echo bench");
    }

    @Test
    void aSoundProfileIsFoundWholeInOneLoginThatWritesNothing() throws IOException {
        Preflight preflight = check(REMOTE + """
                directory: @/srt
                workspace: @/checkout
                staging: @/new/staging
                output: @/outputs
                account: bench
                partition: batch,debug
                mounts: {@/weights: /cache}
                models: {org/name: @/weights}
                containers: {"org/image:1": @/image.sqsh}""");
        assertThat(preflight.items()).hasSize(13).allMatch(item -> item.status() == Status.FOUND);
        assertThat(Files.readAllLines(host.folder.resolve("logins"))).hasSize(1);
        assertThat(host.folder.resolve("new")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            partition: batch,gpu             | Partition          | MISSING     | does not know gpu. The cluster has batch and debug
            account: bench                   | Partition          | NOT_CHECKED | names none
            setup: sinfo() { false; }        | Partition          | NOT_CHECKED | listed no partitions
            account: other                   | Account            | NOT_CHECKED | only bench
            account: bench                   | Workspace          | MISSING     | Set 'workspace'
            workspace: @/gone                | Workspace          | MISSING     | Clone the checkout
            directory: @/gone                | Directory          | MISSING     | no folder
            directory: @/checkout            | srtslurm.yaml      | NOT_CHECKED | There is none
            output: @/image.sqsh/outputs     | Folder for output  | MISSING     | cannot write
            srtctl: @/image.sqsh             | srtctl             | MISSING     | was not found on login1
            setup: echo no slurm >&2; exit 3 | Login              | MISSING     | the profile's setup: no slurm
            """)
    void aFaultIsNamed(String line, String subject, Status status, String detail) {
        Item item = ScratchHost.only(check(REMOTE + line), subject);
        assertThat(item.status()).isEqualTo(status);
        assertThat(item.detail()).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ssh: Could not resolve hostname login1: Name or service not known    | spelling
            ssh: connect to host login1 port 22: Connection refused              | Nothing listens
            ssh: connect to host login1 port 22: Connection timed out            | VPN
            Host key verification failed.                                        | ssh login1' once in a terminal
            REMOTE HOST IDENTIFICATION HAS CHANGED! Host key verification failed. | differs from
            login1: Permission denied (publickey).                               | ssh-add
            login1: Permission denied (publickey,keyboard-interactive).          | second factor
            UNPROTECTED PRIVATE KEY FILE! Permission denied (publickey).         | chmod 600
            Connection closed by the host                                        | without asking
            """)
    void aFailedLoginSaysWhyAndFindsNothing(String said, String advice) throws IOException {
        host.program("bin/ssh", "echo '" + said + "' >&2; exit 255");
        Preflight preflight = check(REMOTE);
        assertThat(preflight.items()).extracting(Item::status).containsExactly(Status.MISSING, Status.NOT_CHECKED);
        assertThat(ScratchHost.only(preflight, "Login").detail()).contains(said, advice);
    }

    private Preflight check(String profile) {
        return ConnectionCheck.of(host.profile(profile), host.environment(), Progress.NONE);
    }
}
