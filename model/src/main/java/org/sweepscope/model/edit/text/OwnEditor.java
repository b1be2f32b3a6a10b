package org.sweepscope.model.edit.text;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Program;

/**
 * The user's own text editor.
 *
 * @param chosen a command in which {@code {file}} and {@code {line}} may stand; blank for {@code $VISUAL} or the desktop's
 */
public record OwnEditor(String chosen, Map<String, String> environment, String system) {
    /** They need a terminal, which a window cannot lend. */
    private static final Set<String> IN_TERMINAL =
            Set.of("vi", "vim", "nvim", "nano", "pico", "micro", "hx", "kak", "joe", "ed");

    public List<String> command(Path file, int line) {
        List<String> words = words(chosen);
        if (words.isEmpty()) {
            words = words(environment.getOrDefault("VISUAL", ""));
            if (words.isEmpty() || IN_TERMINAL.contains(words.get(0).replaceFirst(".*[/\\\\]", ""))) {
                words = desktops();
            }
        }
        List<String> command = new ArrayList<>(words);
        if (words.stream().noneMatch(word -> word.contains("{file}"))) {
            command.add("{file}");
        }
        command.replaceAll(word -> word.replace("{line}", String.valueOf(line))
                .replace("{file}", file.toAbsolutePath().toString()));
        return command;
    }

    private static List<String> words(String command) {
        return new StringTokenizer(command)
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenList();
    }

    private List<String> desktops() {
        String name = system.toLowerCase(Locale.ROOT);
        if (name.startsWith("windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler");
        }
        return name.startsWith("mac") ? List.of("open", "-t") : List.of("xdg-open");
    }

    /** Returns once the editor has run for a moment, and leaves it running. */
    public void open(Path file, int line) {
        List<String> command = command(file, line);
        try {
            int exit = new Program(command, Map.of(), Duration.ofSeconds(2)).launch();
            if (exit != 0) {
                throw new SweepscopeException(command.get(0) + " ended with exit code " + exit + ".");
            }
        } catch (IOException e) {
            throw new SweepscopeException(command.get(0) + " is not installed, or cannot be started.", e);
        }
    }
}
