package org.sweepscope.views.help;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.views.help.ManualBlock.Grid;
import org.sweepscope.views.help.ManualBlock.Heading;
import org.sweepscope.views.help.ManualBlock.Paragraph;
import org.sweepscope.views.help.ManualBlock.Verbatim;

class ManualTest {
    @TempDir
    Path root;

    @BeforeEach
    void write() throws IOException {
        Files.createDirectory(root.resolve("docs"));
        Files.writeString(root.resolve("README.md"), "# Start\n[a](docs/sql.md) [b](docs/commands.md)");
        for (String name : List.of("commands", "sql", "aside")) {
            Files.writeString(root.resolve("docs/" + name + ".md"), "# `" + name + "`\n");
        }
    }

    @Test
    void itIsFoundFromAPackageAndFromABuild() {
        assertThat(Manual.around(root.resolve("lib/views.jar"))).isEqualTo(root);
        assertThat(Manual.around(root.resolve("app/target/quick/lib/views.jar")))
                .isEqualTo(root);
        assertThatThrownBy(() -> Manual.around(root.resolve("a/b/c/d/e/views.jar")))
                .hasMessageContaining("There is no docs folder above");
    }

    @Test
    void pagesComeInTheReadmesOrderAndLinksLeadOnlyToThem() {
        Manual manual = Manual.read(root);
        Manual.Chapter sql = manual.named("sql.md").orElseThrow();

        assertThat(manual.chapters()).map(Manual.Chapter::title).containsExactly("Start", "sql", "commands", "aside");
        assertThat(manual.linked(sql, "../README.md#top"))
                .contains(manual.chapters().get(0));
        assertThat(manual.linked(sql, "#views")).contains(sql);
        assertThat(manual.linked(sql, "https://example.invalid/sql.md")).isEmpty();
        assertThat(manual.linked(sql, "../pom.xml")).isEmpty();
    }

    @Test
    void markdownIsCutIntoBlocks() {
        assertThat(ManualBlock.parse("""
                        ## The `check` command
                        One
                        sentence.
                        1. A step
                           that wraps.
                           - Inside

                        | Key | Does |
                        |---|---|
                        | `a\\|b` | |

                            indented
                        ```sh
                        # no heading
                        """))
                .containsExactly(
                        new Heading(2, "The `check` command"),
                        new Paragraph(0, "", "One sentence."),
                        new Paragraph(0, "1.", "A step that wraps."),
                        new Paragraph(3, "•", "Inside"),
                        new Grid(List.of(List.of("Key", "Does"), List.of("`a|b`", ""))),
                        new Verbatim("indented"),
                        new Verbatim("# no heading"));
        assertThat(new Heading(2, "The `check` command").anchor()).isEqualTo("the-check-command");
    }
}
