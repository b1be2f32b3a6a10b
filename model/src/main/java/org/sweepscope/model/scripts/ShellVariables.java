package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sweepscope.model.scripts.ShellText.Guard;
import org.sweepscope.model.yaml.Span;

/** What a script assigns to its variables, each time with the conditions that could not be decided. */
final class ShellVariables {
    /** How many assignments lie before a command, and the undecided conditions around it. */
    record Moment(int time, Set<Guard> doubts) {}

    private record Assignment(ShellValue value, boolean appends, Moment moment) {}

    private final Map<String, List<Assignment>> history = new HashMap<>();
    private final Set<String> exported = new HashSet<>();
    private int time;

    Moment now(Set<Guard> doubts) {
        return new Moment(time, doubts);
    }

    void assign(String name, ShellValue value, boolean appends, Set<Guard> doubts) {
        history.computeIfAbsent(name, first -> new ArrayList<>()).add(new Assignment(value, appends, now(doubts)));
        time++;
    }

    void export(String name) {
        exported.add(name);
    }

    Set<String> exported() {
        return exported;
    }

    /** A variable that may have one of several values gives them all, and is then not literal. */
    Optional<ShellValue> value(String name, Moment moment, Span place) {
        if (!Character.isLetter(name.charAt(0)) && name.charAt(0) != '_') {
            return Optional.of(ShellValue.of(ShellValue.UNKNOWN, place));
        }
        ShellValue value = null;
        for (Assignment each : history.getOrDefault(name, List.of())) {
            Set<Guard> doubts = each.moment().doubts();
            if (each.moment().time() >= moment.time() || excludes(moment.doubts(), doubts)) {
                continue;
            }
            ShellValue before = value == null ? ShellValue.EMPTY : value;
            if (moment.doubts().containsAll(doubts)) {
                value = each.appends() ? ShellValue.concat(List.of(before, each.value())) : each.value();
            } else {
                value = perhaps(before, each, ShellValue.of(" " + ShellValue.UNKNOWN + " ", place));
            }
        }
        return Optional.ofNullable(value);
    }

    private static boolean excludes(Set<Guard> these, Set<Guard> those) {
        return !these.isEmpty() && those.stream().anyMatch(guard -> these.contains(guard.opposite()));
    }

    private static ShellValue perhaps(ShellValue before, Assignment assignment, ShellValue or) {
        ShellValue after = assignment.value();
        // ARGS="$ARGS --more" leaves what was there as sure as it was.
        if (!assignment.appends() && after.text().startsWith(before.text() + " ")) {
            ShellValue added = after.slice(before.text().length(), after.text().length());
            return ShellValue.concat(List.of(before, or, added.doubted()));
        }
        return ShellValue.concat(List.of(assignment.appends() ? before : before.doubted(), or, after.doubted()));
    }
}
