package org.sweepscope.model.edit.text;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Variants;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlMap;

/** The variants that a place in a recipe file stands for. */
public final class FileVariants {
    private FileVariants() {}

    /** None for a file that is broken. */
    static List<Recipe> all(ParsedFile file) {
        try {
            return new Variants(file).select("", file.source().start());
        } catch (YamlException broken) {
            return List.of();
        }
    }

    /** The name of the override block that the offset is in. */
    public static Optional<String> overrideAt(ParsedFile file, int offset) {
        return file.root().fields().stream()
                .filter(block -> block.key().span().start() <= offset)
                .reduce((earlier, later) -> later)
                .map(YamlMap.Field::name)
                .filter(name ->
                        name.contains("override_") && file.root().get("base").exists());
    }

    /**
     * Those of one override block or, with an empty name, of the whole file.
     *
     * @throws YamlException when the file or the block is malformed
     */
    public static List<Recipe> of(ParsedFile file, String override) {
        boolean onlyBase = file.root().get("base").exists()
                && overrideAt(file, file.source().text().length()).isEmpty()
                && all(file).isEmpty();
        return new Variants(file)
                .select(onlyBase ? "base" : override, file.source().start());
    }
}
