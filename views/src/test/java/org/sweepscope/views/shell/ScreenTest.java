package org.sweepscope.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.sweepscope.views.help.Manual;

class ScreenTest {
    @Test
    void everyPageThatHelpOpensIsInTheManual() {
        Manual manual = Manual.read(Path.of(System.getProperty("sweepscope.project")));

        assertThat(Screen.values())
                .allSatisfy(screen -> assertThat(manual.named(screen.page)).isPresent());
        assertThat(manual.named(HelpMenu.KEYS_PAGE).orElseThrow().text()).contains("Ctrl+K", "F6");
    }
}
