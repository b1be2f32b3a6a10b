package org.sweepscope.model.check.change;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.scripts.ShellText.Command;
import org.sweepscope.model.scripts.ShellText.Guard;

/** Tells a script's commands that can bear on throughput from those that only serve evals or the log. */
final class ThroughputCommands {
    private static final Pattern EVAL_TEST = Pattern.compile(
            "(?:(?:el)?if\\s+)?\\[+\\s+\"?\\$\\{?(?:RUN_EVAL|EVAL_ONLY)(?::?-false)?}?\"?\\s+(==?|!=)\\s+\"?true\"?\\s+]+");
    private static final Pattern IDLE =
            Pattern.compile("set [-+]x|(?:export\\s+)?(?:EVAL_(?:FRAMEWORK|SUITE|LIMIT|TASKS?)|SWEBENCH_\\w+)=\\S*");

    private ThroughputCommands() {}

    static List<Command> of(Script script) {
        return script.commands().stream()
                .filter(command -> !IDLE.matcher(command.text()).matches()
                        && !EVAL_TEST.matcher(command.text()).matches()
                        && command.guards().stream()
                                .allMatch(guard -> passed(guard).orElse(true)))
                .toList();
    }

    /** Whether a throughput job passes the guard. Empty when that tests something else than evals. */
    static Optional<Boolean> passed(Guard guard) {
        Matcher test = EVAL_TEST.matcher(guard.test().strip());
        return test.matches() ? Optional.of(test.group(1).equals("!=") == guard.holds()) : Optional.empty();
    }
}
