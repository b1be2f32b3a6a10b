package org.sweepscope.model.check.change;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.Script;

/** Finds the scripts that source, start or apply a file. Paths are mostly built from variables, so it goes by the file's name. */
final class ScriptUsers {
    private final LaunchScripts scripts;
    private final List<String> files;
    private final Map<String, List<String>> direct = new HashMap<>();

    ScriptUsers(LaunchScripts scripts, List<String> files) {
        this.scripts = scripts;
        this.files = files;
    }

    /** Also those that do so through other scripts. */
    Set<String> of(String path) {
        Set<String> users = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(path));
        while (!open.isEmpty()) {
            for (String user : direct.computeIfAbsent(open.pop(), this::naming)) {
                if (users.add(user)) {
                    open.add(user);
                }
            }
        }
        return users;
    }

    private List<String> naming(String path) {
        String name = SlashPaths.name(path);
        Pattern word = Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + "(?![\\w.-])");
        boolean unique = files.stream()
                        .filter(file -> SlashPaths.name(file).equals(name))
                        .count()
                == 1;
        return files.stream()
                .filter(file -> ScriptEdit.isShell(file) && !file.equals(path))
                .flatMap(file -> scripts.source(file).stream())
                .filter(source -> source.text().contains(name))
                .flatMap(source -> scripts.script(source.file()).stream())
                .filter(script -> script.mentions(word) && (unique || near(script, folder(path))))
                .map(Script::file)
                .toList();
    }

    /** Of several files with one name, a script means the one beside it, or in a folder that it names. */
    private static boolean near(Script script, String folder) {
        return folder(script.file()).equals(folder)
                || script.mentions(Pattern.compile("\\b" + Pattern.quote(SlashPaths.name(folder)) + "\\b"));
    }

    private static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
