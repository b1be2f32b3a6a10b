package org.sweepscope.model.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.runner.cluster.ProfileSetting.ACCOUNT;
import static org.sweepscope.model.runner.cluster.ProfileSetting.CONTAINERS;
import static org.sweepscope.model.runner.cluster.ProfileSetting.HOST;
import static org.sweepscope.model.runner.cluster.ProfileSetting.MOUNTS;
import static org.sweepscope.model.runner.cluster.ProfileSetting.PARTITION;
import static org.sweepscope.model.runner.cluster.ProfileSetting.PREFLIGHT;
import static org.sweepscope.model.runner.cluster.ProfileSetting.SETUP;
import static org.sweepscope.model.runner.cluster.ProfileSetting.SSH;
import static org.sweepscope.model.runner.cluster.ProfileSetting.VARIABLES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.runner.slurm.SlurmProfile;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.yaml.YamlMap;

class ProfileFormTest {
    private static final String BY_HAND = """
            # The west cluster.
            format: 1
            host: me@west  # through the gateway
            setup: |
              module load slurm
            preflight: no
            mounts:
              # Caches.
              /shared/hf: /hf_hub_cache  # large
              /shared/old: /old
            variables: {NOTE: "two\\nlines", DURATION: 1200}
            fabric: {rdma-devices: [mlx5_0, mlx5_1]}
            """;

    private SlurmProfiles profiles;

    @BeforeEach
    void openHome(@TempDir Path folder) {
        profiles = new SlurmProfiles(new Home(folder));
    }

    @Test
    void everySettingOfTheTemplateHasAFieldAndSurvivesIt() throws IOException {
        Path file = profiles.create("all");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^#(?=\\w)", ""));
        assertThat(profiles.document("all").root().fields().stream().skip(1).map(YamlMap.Field::name))
                .containsExactlyInAnyOrderElementsOf(Stream.of(ProfileSetting.values())
                        .map(ProfileSetting::key)
                        .toList());

        ProfileForm.open(profiles, null)
                .save("copy", ProfileForm.open(profiles, "all").opened());
        assertThat(profiles.load("copy").connection())
                .isEqualTo(profiles.load("all").connection());
        assertThat(profiles.load("copy").site()).isEqualTo(profiles.load("all").site());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void savingChangesOnlyWhatWasTyped(String lineBreak) throws IOException {
        Path file = Files.writeString(profiles.create("west"), BY_HAND.replace("\n", lineBreak));
        ProfileForm form = ProfileForm.open(profiles, "west");
        form.save("", form.opened());
        assertThat(file).content().isEqualTo(BY_HAND.replace("\n", lineBreak));

        form.save(
                "",
                Map.of(
                        HOST, "me@west2",
                        PARTITION, "batch",
                        PREFLIGHT, "true",
                        SETUP, "module load slurm\nsource ~/.token",
                        MOUNTS, "/shared/hf = /hf_hub_cache\n/shared/new = /new",
                        VARIABLES, form.opened().get(VARIABLES).replace("1200", "600")));
        assertThat(file).content().isEqualTo("""
                # The west cluster.
                format: 1
                host: me@west2  # through the gateway
                partition: batch
                setup: "module load slurm\\nsource ~/.token"
                mounts:
                  # Caches.
                  /shared/hf: /hf_hub_cache  # large
                  /shared/new: /new
                variables: {NOTE: "two\\nlines", DURATION: 600}
                fabric: {rdma-devices: [mlx5_0, mlx5_1]}
                """.replace("\n", lineBreak));
    }

    @Test
    void whatWasChangedInTheFileMeanwhileStays() throws IOException {
        Path file = Files.writeString(profiles.create("west"), BY_HAND);
        ProfileForm form = ProfileForm.open(profiles, "west");
        Files.writeString(file, BY_HAND.replace("me@west", "you@west"));
        form.save("", Map.of(HOST, "me@west", ACCOUNT, "bench"));
        assertThat(file).content().contains("host: you@west", "account: bench");
    }

    @Test
    void valuesAreTakenAsPeopleTypeThemAndStayText() {
        SlurmProfile profile = ProfileForm.open(profiles, null)
                .profile(Map.of(
                        HOST, " me@login1 ",
                        SSH, "-p 2222 -o ProxyCommand=\"ssh -W %h:%p gate\"",
                        MOUNTS, "/a:/b\n\n  /c: /d\r\n/e=/f",
                        CONTAINERS, "docker://x/y:1.0 = /images/y.sqsh",
                        VARIABLES, "A=no\nB = x=1 # {y}: [z]\nC: 010\nD ="));
        assertThat(profile.connection().host()).isEqualTo("me@login1");
        assertThat(profile.connection().ssh())
                .containsExactly("ssh", "-p", "2222", "-o", "ProxyCommand=ssh -W %h:%p gate");
        assertThat(profile.site().mounts()).isEqualTo(Map.of("/a", "/b", "/c", "/d", "/e", "/f"));
        assertThat(profile.site().containers()).isEqualTo(Map.of("docker://x/y:1.0", "/images/y.sqsh"));
        assertThat(profile.site().variables()).isEqualTo(Map.of("A", "no", "B", "x=1 # {y}: [z]", "C", "010", "D", ""));
        assertThat(profiles.folder()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            HOST       | ssh me@login1 | host is not a name such as me@login1
            SSH        | ssh -p 22     | ssh is set, but host is not.
            SSH        | ssh -o "a b   | A quote is not closed.
            TIME_LIMIT | 8h            | such as 480 (minutes)
            TIMEOUT    | soon          | a whole number
            MOUNTS     | /shared/hf    | needs two sides
            MOUNTS     | hf = /cache   | an absolute path
            VARIABLES  | A=1;A=2       | A has two lines
            """)
    void eachMistakeIsPutToItsField(ProfileSetting setting, String text, String message) {
        Map<ProfileSetting, String> problems = ProfileForm.open(profiles, null)
                .problems(Map.of(setting, text.replace(';', '\n'), PARTITION, "a b", ACCOUNT, "fine"));
        assertThat(problems).containsOnlyKeys(setting, PARTITION);
        assertThat(problems.get(setting)).contains(message);
    }

    @Test
    void nothingIsWrittenOverAnotherProfileOrWithAMistake() throws IOException {
        Path file = Files.writeString(profiles.create("west"), "format: 2\n");
        ProfileForm fresh = ProfileForm.open(profiles, SlurmProfiles.LOCAL);
        assertThatThrownBy(() -> fresh.save("west", Map.of())).hasMessageContaining("already a profile west");
        assertThatThrownBy(() -> fresh.save("../east", Map.of())).hasMessageContaining("cannot name");
        assertThatThrownBy(() -> fresh.save("east", Map.of(HOST, "-v"))).hasMessageContaining("me@login1");
        assertThatThrownBy(() -> ProfileForm.open(profiles, "west").save("", Map.of(HOST, "a")))
                .hasMessageContaining("newer Sweepscope");
        assertThat(profiles.names()).containsExactly("west", "local");
        assertThat(file).hasContent("format: 2");
    }
}
