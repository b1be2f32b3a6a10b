package org.sweepscope.model.bind;

import java.math.BigDecimal;
import java.util.List;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * Committed acceptance lengths of one model and draft method, by thinking mode and draft length.
 *
 * @param reason why it was chosen, as it reads after "chosen because"
 */
public record GoldenCurve(ParsedFile file, String reason) {
    public static final String DEFAULT_MODE = "thinking_on";
    private static final BigDecimal TOLERANCE = new BigDecimal("0.005");

    /** The thinking mode that a row runs in. */
    public static String modeOf(Row row) {
        Row.Setting mode = row.settings().get("THINKING_MODE");
        return mode == null
                ? DEFAULT_MODE
                : mode.value().startsWith("thinking_") ? mode.value() : "thinking_" + mode.value();
    }

    public String name() {
        return SlashPaths.name(file.path());
    }

    /** Curves are named after their model: {@code kimik3_dspark}, {@code dsv4-pro-0813-dspark}. */
    public boolean sameModel(GoldenCurve other) {
        return name().split("[-_]", -1)[0].equals(other.name().split("[-_]", -1)[0]);
    }

    /** Whether its name begins with the model and has the method as one of its parts. */
    public boolean isOf(String modelPrefix, String method) {
        List<String> parts = List.of(name().replaceFirst("\\.ya?ml$", "").split("[-_]", -1));
        return parts.get(0).equals(modelPrefix) && parts.contains(method);
    }

    /** Unset when the curve has no such point. There is no interpolation. */
    public YamlNode at(String mode, int draftLength) {
        return modes().at(mode, String.valueOf(draftLength));
    }

    public static boolean same(YamlNode point, BigDecimal length) {
        return point.asDecimal()
                .filter(golden -> golden.subtract(length).abs().compareTo(TOLERANCE) <= 0)
                .isPresent();
    }

    /** Where the curve has that value: "thinking_on with 3 draft tokens". */
    public List<String> pointsWith(BigDecimal length) {
        return modes().fields().stream()
                .flatMap(mode -> mode.value().fields().stream()
                        .filter(point -> same(point.value(), length))
                        .map(point -> mode.name() + " at draft length " + point.name()))
                .toList();
    }

    /** Beside the one model key, a file may have keys that describe its collection. */
    private YamlNode modes() {
        return file.root().fields().stream()
                .map(YamlMap.Field::value)
                .filter(value -> value.get(DEFAULT_MODE).isSet()
                        || value.get("thinking_off").isSet())
                .findFirst()
                .orElse(new YamlNode.Absent(file.source().start()));
    }
}
