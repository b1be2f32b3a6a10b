package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.bind.Allocation;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;

class SlurmProfilesTest {
    private SlurmProfiles profiles;

    @BeforeEach
    void openHome(@TempDir Path folder) {
        profiles = new SlurmProfiles(new Home(folder));
    }

    @Test
    void theUsualProfileIsLocalThenTheOnlyOneThenDefault() {
        assertThat(profiles.load(null).connection().local()).isTrue();
        profiles.create("west");
        assertThat(profiles.load(null).name()).isEqualTo("west");
        profiles.create("east");
        assertThatThrownBy(() -> profiles.load(null)).hasMessageContaining("east, west and local");
        profiles.create("default");
        assertThat(profiles.load(null).name()).isEqualTo("default");
        assertThatThrownBy(() -> profiles.load("../north")).hasMessageContaining("no runner profile ../north");
    }

    @Test
    void everySettingOfTheTemplateIsRead() throws IOException {
        Path file = profiles.create("all");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^#(?=\\w)", ""));
        assertThat(profiles.create("all")).content().contains("\nhost:");
        SlurmProfile profile = profiles.load("all");
        assertThat(profile.connection().ssh()).containsExactly("ssh", "-p", "2222");
        assertThat(profile.connection().preflight()).isFalse();
        assertThat(profile.site().fabric()).containsEntry("rdma-devices", "mlx5_0,mlx5_1");
        assertThat(profile.site().variables()).containsEntry("DURATION", "1200");
        assertThat(profile.site().allocation()).isEqualTo(new Allocation("benchmarks", "batch", "8:00:00"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {format: 2}                       | newer Sweepscope
            {host: a}                         | format: 1
            {format: 1, hots: a}              | bad.yaml:1:13: a runner profile has no setting hots. Did you mean host?
            {format: 1, host: -v}             | me@login1
            {format: 1, ssh: [ssh, -p, 22]}   | host is not
            {format: 1, workspace: checkout}  | absolute path
            {format: 1, variables: {a b: 1}}  | name for a variable
            {format: 1, time-limit: 8h}       | such as 480 (minutes)
            {format: 1, partition: a b}       | without spaces
            {format: 1, timeout: 0}           | above 0
            """)
    void aMistakeIsNamed(String text, String message) throws IOException {
        Files.writeString(profiles.create("bad"), text);
        assertThatThrownBy(() -> profiles.load("bad"))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContainingAll("bad.yaml", message);
    }
}
