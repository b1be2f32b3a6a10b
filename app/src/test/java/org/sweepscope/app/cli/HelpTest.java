package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Home;
import picocli.CommandLine;

class HelpTest {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    @TempDir
    private Path home;

    @Test
    void everyCommandHasExamplesThatItAccepts() {
        Map<String, List<String>> examples = Examples.read();
        assertThat(examples.keySet()).containsAll(Commands.NAMES);
        examples.forEach((name, lines) -> assertThat(lines)
                .filteredOn(line -> line.startsWith("sweepscope"))
                .isNotEmpty()
                .allSatisfy(line -> {
                    List<String> words = WORD.matcher(line.replaceFirst(" +[>#].*", ""))
                            .results()
                            .skip(1)
                            .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""))
                            .toList();
                    CommandLine.ParseResult parsed = Commands.line(new RootCommand(new Home(home)), words)
                            .setCaseInsensitiveEnumValuesAllowed(true)
                            .parseArgs(words.toArray(String[]::new));
                    assertThat(parsed.asCommandLineList())
                            .extracting(CommandLine::getCommandName)
                            .contains(name);
                }));
    }

    @Test
    void theCompletionScriptKnowsAllCommandsAndTheirOptions() {
        assertThat(Invocation.run(home, "completion").out())
                .contains(Commands.NAMES)
                .contains("--config-keys", "--allow-errors");
    }

    @Test
    void theCommandReferenceIsTheHelp() throws IOException {
        CommandLine root = Commands.line(new RootCommand(new Home(home)), List.of("--help"));
        String page = new CommandReference(root).page();
        Path file = Corpus.project().resolve("docs/commands.md");
        if (System.getProperty("sweepscope.update") != null) {
            Files.writeString(file, page);
        }
        assertThat(Files.readString(file))
                .as("'mvn verify -Dsweepscope.update' rewrites it")
                .isEqualTo(page);
    }
}
