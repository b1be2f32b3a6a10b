package org.sweepscope.model.history;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the shell script that launches a row sets. It is read as text, and never run. */
final class ScriptSettings {
    /** Holds the lines that are neither options nor variables. */
    static final String OTHER_LINES = "script.lines";

    /** Commands whose options are not the server's or the client's. */
    private static final Pattern HOUSEKEEPING =
            Pattern.compile("(?:(?:python3? -m |uv )?pip3?|apt(?:-get)?|git|hf|curl|wget|echo|sed)\\s");

    private static final Pattern VARIABLE = Pattern.compile("(?:export\\s+)?([A-Za-z_]\\w*)=(.*)");
    private static final Pattern OPTION = Pattern.compile(
            "(?<![^\\s\"'(])--([A-Za-z][\\w.-]*)(?:[= ]\\s*((?!--)(?:\"[^\"]*\"|'[^']*'|\\([^)]*\\)+|[^\\s\"'&|;<>()])+))?");

    private ScriptSettings() {}

    /** Options and variables by name. One that the script sets in several places has each value. */
    static Map<String, String> of(String script) {
        Map<String, String> settings = new TreeMap<>();
        for (String written : script.lines().toList()) {
            String line = written.replaceFirst("(^|\\s)#(?!SBATCH).*", "")
                    .replaceFirst("\\\\\\s*$", "")
                    .strip();
            Matcher option = OPTION.matcher(line);
            String rest = HOUSEKEEPING.matcher(line).lookingAt()
                    ? line
                    : option.replaceAll(found -> {
                                add(
                                        settings,
                                        "script.args." + found.group(1),
                                        found.group(2) == null ? "true" : found.group(2));
                                return "";
                            })
                            .strip()
                            .replaceAll("\\s+", " ");
            Matcher variable = VARIABLE.matcher(rest);
            if (variable.matches()) {
                add(settings, "script.env." + variable.group(1), variable.group(2));
            } else if (rest.chars().anyMatch(Character::isLetter)) {
                settings.merge(OTHER_LINES, rest, (lines, next) -> lines + "\n" + next);
            }
        }
        return settings;
    }

    private static void add(Map<String, String> settings, String path, String value) {
        String bare = value.replaceFirst("^([\"'])(.*)\\1$", "$2").strip();
        if (!bare.isEmpty()) {
            settings.merge(path, bare, SettingsTable::either);
        }
    }
}
