package org.sweepscope.model.scripts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ShellText.Command;
import org.sweepscope.model.yaml.Source;

/** A shell script, cut into its commands once. */
public final class Script {
    /**
     * Another script that this one sources or starts.
     *
     * @param path what follows the last variable or substitution: {@code ../lib.sh} of {@code $(dirname "$0")/../lib.sh}
     */
    public record Include(String path) {}

    private static final Pattern INCLUDE = Pattern.compile(
            "(?:^|[\\s(])(?:source|\\.|bash|sh|sbatch)\\s[^|&;]*?(?<![\\w.$-])((?:[\\w.-]+/)*[\\w.-]+\\.(?:sh|slurm))\\b");
    private static final Pattern PRINTS = Pattern.compile("(?:echo|printf)\\s");

    private final Source source;
    private final List<Command> commands;

    public Script(Source source) {
        this.source = source;
        this.commands = ShellText.commands(source, Map.of());
    }

    public String file() {
        return source.file();
    }

    public Source source() {
        return source;
    }

    /** All of them in order, whatever the job, with those in functions. */
    public List<Command> commands() {
        return commands;
    }

    /** Whether a command has the pattern. Comments and printed text do not count. */
    public boolean mentions(Pattern pattern) {
        return commands().stream()
                .anyMatch(command ->
                        !prints(command) && pattern.matcher(command.text()).find());
    }

    public List<Include> includes() {
        return commands.stream().flatMap(command -> include(command).stream()).toList();
    }

    static Optional<Include> include(Command command) {
        String text = command.text();
        if (!text.contains(".sh") && !text.contains(".slurm")) {
            return Optional.empty();
        }
        Matcher found = INCLUDE.matcher(text);
        return !prints(command) && found.find() ? Optional.of(new Include(found.group(1))) : Optional.empty();
    }

    /** Whether it starts as an {@code echo} or a {@code printf}, whose words are only text. */
    public static boolean prints(Command command) {
        return PRINTS.matcher(command.text()).lookingAt();
    }
}
