package org.sweepscope.model.bind;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * Guards the values that {@code srtctl} pastes, unquoted or in double quotes, into the batch script that it writes.
 * Commands and preambles are shell by design, and are not judged.
 */
final class ScriptValues {
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*");

    private static final Pattern EXPANDED = Pattern.compile("[\\p{Cntrl}\"`\\\\]|\\$(?!\\w|\\{\\w+})");
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Set<String> DIRECTIVES = Set.of("slurm", "sbatch_directives", "resources");
    private static final Pattern PASTED_SETTINGS = Pattern.compile(
            "default_(account|partition|time_limit|sbatch_directives)|containers|srtctl_root|output_dir");

    private ScriptValues() {}

    /** Throws {@link SweepscopeException} for the first value that would run as a command. */
    static void check(YamlNode recipe, String source) {
        refuse(source, "name", recipe.get("name").text(), EXPANDED);
        refuse(source, "setup_script", recipe.get("setup_script").text(), EXPANDED);
        refuse(source, "model.container", recipe.at("model", "container").text(), EXPANDED);
        recipe.walk((keys, field) -> {
            String place = String.join(".", keys);
            if (DIRECTIVES.contains(keys.get(0))) {
                refuse(source, place, field.name() + field.value().text(), LINE_BREAK);
            }
            if (field.name().equals("env") || field.name().endsWith("environment")) {
                for (YamlMap.Field variable : field.value().fields()) {
                    if (!VARIABLE.matcher(variable.name()).matches()) {
                        throw new SweepscopeException(source + ": " + FlowText.doubleQuoted(variable.name()) + " in "
                                + place + " is not a name for a variable.");
                    }
                }
            }
        });
    }

    /** As {@link #check}, for the settings that {@code runners.yaml} gives to {@code srtslurm.yaml}. */
    static void checkSettings(YamlNode settings) {
        settings.walk((keys, field) -> {
            if (PASTED_SETTINGS.matcher(keys.get(0)).matches()) {
                refuse(
                        "runners.yaml",
                        String.join(".", keys),
                        field.name() + field.value().text(),
                        EXPANDED);
            }
        });
    }

    private static void refuse(String source, String place, String value, Pattern unsafe) {
        Matcher found = unsafe.matcher(value);
        if (found.find()) {
            throw new SweepscopeException(source + ": " + place + " holds " + FlowText.doubleQuoted(found.group())
                    + ", which the job's shell script would interpret.");
        }
    }
}
