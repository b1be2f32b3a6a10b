package org.sweepscope.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;

class RehearsalTest {
    @Test
    void everyCommandOfTheRehearsalWorks(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.failures(new Home(folder))).isEmpty();
    }
}
