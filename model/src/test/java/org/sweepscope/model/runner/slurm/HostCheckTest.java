package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.bind.Preflight.Status.FOUND;
import static org.sweepscope.model.bind.Preflight.Status.MISSING;
import static org.sweepscope.model.bind.Preflight.Status.NOT_CHECKED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Preflight.Item;
import org.sweepscope.model.bind.Preflight.Status;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.yaml.FlowText;

@DisabledOnOs(OS.WINDOWS)
class HostCheckTest {
    private ScratchHost host;
    private List<Job> jobs;

    @BeforeEach
    void makeHost(@TempDir Path folder) throws IOException {
        host = new ScratchHost(folder);
        Editor editor = Editor.open(Fixture.current("sglang").write(folder.resolve("local")), null);
        jobs = Bundle.of(editor.workspace(), List.of(Fixture.KEY), List.of(), Site.UNKNOWN).bindings().stream()
                .map(Binding::job)
                .toList();
        host.files("weights/config.json", "image.sqsh", "checkout/run.sh", "checkout/configs/own.sh");
        host.files("srt/configs/stock.sh", "srt/configs/patches/patch.sh");
        // As Enroot leaves it after a job that mounted the script.
        Files.createFile(host.folder.resolve("srt/configs/own.sh"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model: {path: @/weights}                             | Model            | FOUND       | FOUND       | weights is on this machine
            model: {path: @/gone}                                | Model            | MISSING     | NOT_CHECKED | only the compute nodes
            model: {path: @/image.sqsh}                          | Model            | MISSING     | MISSING     | not a folder
            model: {path: "hf:org/name"}                         | Model            | NOT_CHECKED | NOT_CHECKED | org/name comes from
            model: {path: kimik3}                                | Model            | NOT_CHECKED | NOT_CHECKED | is an alias
            model: {path: $MODELS/kimi}                          | Model            | NOT_CHECKED | NOT_CHECKED | only the job can tell
            model: {container: @/image.sqsh}                     | Image            | FOUND       | FOUND       | image.sqsh
            model: {container: @/gone.sqsh}                      | Image            | MISSING     | NOT_CHECKED | containers
            extra_mount: ["@/gone:/cache"]                       | Mount            | MISSING     | NOT_CHECKED | Create it
            extra_mount: ["@/weights/:/cache:ro"]                | Mount            | FOUND       | FOUND       | weights is
            extra_mount: ["/raid/{job_id}:/cache"]               | Mount            | NOT_CHECKED | NOT_CHECKED | only the job can tell
            extra_mount: ["@/checkout/gone:/cache"]              | Mount            | MISSING     | MISSING     | up to date
            benchmark: {command: bash /infmax-workspace/run.sh}  | Benchmark script | FOUND       | FOUND       | checkout/run.sh
            benchmark: {command: A=1 bash -e /infmax-workspace/gone.sh --out /infmax-workspace/x.py} | Benchmark script | MISSING | MISSING | checkout/gone.sh
            benchmark: {command: python3 /opt/client.py}         | Benchmark script | NOT_CHECKED | NOT_CHECKED | the image
            setup_script: stock.sh                               | Setup script     | FOUND       | FOUND       | srt/configs/stock.sh
            setup_script: patch.sh                               | Setup script     | FOUND       | FOUND       | configs/patches/patch.sh
            setup_script: own.sh                                 | Setup script     | MISSING     | MISSING     | own.sh is not in
            services: [{preamble: cd /; bash /configs/gone.sh}]  | Setup script     | MISSING     | MISSING     | would run without it
            setup_script: own.sh, extra_mount: ["@/checkout/configs/own.sh:/configs/own.sh"]       | Setup script | FOUND   | FOUND   | checkout/configs/own.sh
            setup_script: patch.sh, extra_mount: ["@/checkout/configs/patch.sh:/configs/patch.sh"] | Setup script | MISSING | MISSING | up to date
            setup_script: stock.sh, extra_mount: ["@/checkout/configs:/configs"]                   | Setup script | MISSING | MISSING | checkout/configs/stock.sh
            """)
    void eachNeedIsLookedFor(String fields, String subject, Status usually, Status withoutPreflight, String detail) {
        String recipe = "{container_mounts: {@/checkout: /infmax-workspace}, " + fields + "}";
        Item item = ScratchHost.only(check("", recipe), subject);
        assertThat(item.status()).isEqualTo(usually);
        assertThat(item.detail()).contains(detail);
        assertThat(ScratchHost.only(check("preflight: false", recipe), subject).status())
                .isEqualTo(withoutPreflight);
    }

    @Test
    void oneLoginAnswersForAllJobsAndOnlyThoseThatLackSomethingAreBlocked() throws IOException {
        String mounts = ", container_mounts: {@/checkout: /infmax-workspace}}";
        Preflight preflight = check(
                "host: login1\nssh: [@/bin/ssh]",
                "{model: {path: @/weights}" + mounts,
                "{model: {path: @/gone}" + mounts);
        assertThat(Files.readAllLines(host.folder.resolve("logins"))).hasSize(1);
        assertThat(preflight.blocking(jobs.get(0))).isEmpty();
        assertThat(preflight.blocking(jobs.get(1))).extracting(Item::subject).containsExactly("Model");
        assertThat(ScratchHost.only(preflight, "Workspace").jobs()).containsExactly(jobs.get(0), jobs.get(1));
    }

    @Test
    void aMissingProgramOrDirectoryBlocksEveryJob() {
        assertThat(check("setup: PATH=/nowhere\ndirectory: @/gone", "{}").blocking(jobs.get(1)))
                .extracting(Item::subject)
                .containsExactly("srtctl", "sbatch", "Directory");
    }

    @Test
    void srtctlsOwnScriptsAreNotCheckedUntilItsFolderIsKnown() throws IOException {
        host.program("elsewhere/srtctl", "exit 1");
        String profile = "srtctl: @/elsewhere/srtctl\ndirectory: @/elsewhere";
        assertThat(ScratchHost.only(check(profile, "{setup_script: stock.sh}"), "Setup script")
                        .status())
                .isEqualTo(NOT_CHECKED);
        Files.writeString(host.folder.resolve("srtslurm.yaml"), host.at("srtctl_root: \"@/srt\"  # mine\n"));
        assertThat(ScratchHost.only(check(profile, "{setup_script: stock.sh}"), "Setup script")
                        .status())
                .isEqualTo(FOUND);
    }

    @Test
    void aHostThatDoesNotAnswerBlocksNothingAndFindsNothing() throws IOException {
        host.program("bin/ssh", "echo 'ssh: connect to host login1 port 22: Connection refused' >&2; exit 255");
        assertThat(check("host: login1\nssh: [@/bin/ssh]", "{model: {path: @/weights}}")
                        .items())
                .singleElement()
                .satisfies(item -> assertThat(item.status()).isEqualTo(NOT_CHECKED))
                .satisfies(item -> assertThat(item.detail()).contains("Connection refused"));
    }

    @Test
    void pathsStayText() throws IOException {
        String odd = "it's `touch ran`; touch ran *";
        host.files(odd + "/config.json");
        Preflight preflight =
                check("directory: @", "{model: {path: \"@/" + odd + "\"}, setup_script: \"$(touch ran)" + odd + "\"}");
        assertThat(ScratchHost.only(preflight, "Model").status()).isEqualTo(FOUND);
        assertThat(ScratchHost.only(preflight, "Setup script").status()).isEqualTo(MISSING);
        assertThat(host.folder.resolve("ran")).doesNotExist();
    }

    private Preflight check(String profile, String... recipes) {
        List<Binding.Bound> bound = new ArrayList<>();
        for (String recipe : recipes) {
            bound.add(new Binding.Bound(
                    jobs.get(bound.size()), "job", "", FlowText.parse(host.at(recipe)), null, List.of()));
        }
        return HostCheck.of(host.profile(profile), bound, host.environment(), Progress.NONE)
                .preflight();
    }
}
