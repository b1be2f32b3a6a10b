package org.sweepscope.model.results.labels;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.shapes.ServerCommand;

/**
 * The labels on which the servers' commands and logs in one folder agree.
 *
 * @param name the files that have a command
 * @param oneOfSeveral whether the server holds only one role of its deployment
 */
record ServerFiles(Labels labels, String name, boolean oneOfSeveral, List<String> problems) {
    static final ServerFiles NONE = new ServerFiles(Labels.NONE, "", false, List.of());

    private static final Pattern OF_A_ROLE = Pattern.compile("(?i)prefill|decode");
    private static final int MAX_FILES = 64;

    static ServerFiles in(String folder, Neighbours files) {
        List<ServerCommand> commands = new ArrayList<>();
        Set<String> names = new LinkedHashSet<>();
        List<String> problems = new ArrayList<>();
        List<String> candidates;
        try {
            candidates = files.in(folder).stream()
                    .filter(name -> ServerCommand.mayBeIn(name) && files.has(folder + name))
                    .toList();
        } catch (IOException e) {
            return NONE; // A file can be readable in a folder that cannot be listed.
        }
        if (candidates.size() > MAX_FILES) {
            return new ServerFiles(
                    Labels.NONE,
                    "",
                    false,
                    List.of("its folder has more than " + MAX_FILES
                            + " commands and logs of servers, so none is read"));
        }
        for (String name : candidates) {
            try (InputStream in = files.open(folder + name)) {
                if (commands.addAll(ServerCommand.allIn(in))) {
                    names.add(name);
                }
            } catch (IOException e) {
                problems.add(name + " gave no labels: " + SweepscopeException.reason(e));
            }
        }
        return commands.isEmpty()
                ? new ServerFiles(Labels.NONE, "", false, problems)
                : agreed(commands, List.copyOf(names), problems);
    }

    private static ServerFiles agreed(List<ServerCommand> commands, List<String> names, List<String> problems) {
        String name = names.size() > 2 ? Words.count(names.size(), "server file") : Words.list(names);
        boolean role = commands.stream().anyMatch(ServerCommand::holdsOneRole)
                || names.stream().anyMatch(OF_A_ROLE.asPredicate());
        Map<String, String> labels = new HashMap<>();
        Set<String> disputed = new LinkedHashSet<>();
        Set<Labels> layouts = new LinkedHashSet<>();
        for (ServerCommand command : commands) {
            Labels own = command.labels();
            own.values().forEach((key, value) -> {
                if (!labels.computeIfAbsent(key, absent -> value).equals(value)) {
                    disputed.add(key);
                }
            });
            if (own.has("tp")) {
                layouts.add(own.only(Labels.LAYOUT));
            }
        }
        long ports = commands.stream()
                .map(command -> command.settings().getOrDefault("port", ""))
                .filter(port -> port.matches("\\d+"))
                .distinct()
                .count();
        String why = role
                ? "a server there holds only one role"
                : layouts.size() > 1 || ports > 1
                        ? "several servers were started there"
                        : layouts.isEmpty() ? "the command leaves its sizes to a variable or another file" : "";
        if (!why.isEmpty()) {
            problems.add("no GPU count is taken from " + name + ", since " + why);
            disputed.addAll(Labels.LAYOUT);
        }
        return new ServerFiles(new Labels(labels).without(disputed), name, role, problems);
    }
}
