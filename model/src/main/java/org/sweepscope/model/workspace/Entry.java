package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** One top-level key of a master file. It is read leniently: what is missing or malformed reads as empty. */
public final class Entry {
    /** Stands between a key and the label of an arm of an experiment on that entry. */
    public static final String VARIANT_MARK = "-variant-";

    private static final String EARLY_GROUPS = "seq-len-configs";

    private final YamlMap.Field field;
    private final Span span;
    private final List<Group> groups = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private Edition edition = new Edition();

    Entry(YamlMap.Field field) {
        this.field = field;
        Span key = field.key().span();
        span = key.source().span(key.start(), field.value().written().end());
        addGroups(Scenario.FIXED, YamlPath.ROOT.key(EARLY_GROUPS));
        for (Scenario scenario : Scenario.values()) {
            addGroups(scenario, YamlPath.ROOT.key("scenarios").key(scenario.key()));
        }
    }

    private void addGroups(Scenario scenario, YamlPath list) {
        List<YamlNode> items = list.find(node()).items();
        for (int g = 0; g < items.size(); g++) {
            Group group = new Group(scenario, list.index(g), items.get(g));
            groups.add(group);
            List<YamlNode> space =
                    group.node().get(MasterField.SEARCH_SPACE.key()).items();
            YamlPath spacePath = group.path().key(MasterField.SEARCH_SPACE.key());
            for (int r = 0; r < space.size(); r++) {
                rows.add(new Row(this, group, rows.size(), spacePath.index(r), space.get(r)));
            }
        }
    }

    /** Called only while the workspace is being made. */
    void continues(Entry earlier) {
        edition = earlier.edition;
    }

    public Edition edition() {
        return edition;
    }

    public String key() {
        return field.name();
    }

    /** The label that its results get as an arm of an experiment, from the end of its key; empty for none. */
    public String variant() {
        return key().substring(keyWithoutVariant().length())
                .replaceFirst(VARIANT_MARK, "")
                .replace(VARIANT_MARK, "/");
    }

    public String keyWithoutVariant() {
        int at = key().indexOf(VARIANT_MARK);
        return at < 0 ? key() : key().substring(0, at);
    }

    /** False for a key that YAML reads as a number, a date or the like. */
    public boolean hasTextKey() {
        return field.key().value() instanceof String;
    }

    public Span keySpan() {
        return field.key().span();
    }

    /** From the key to the last value. */
    public Span span() {
        return span;
    }

    public String file() {
        return keySpan().file();
    }

    /** From the root of its file. */
    public YamlPath path() {
        return YamlPath.ROOT.key(key());
    }

    public YamlNode node() {
        return field.value();
    }

    public YamlNode get(String name) {
        YamlNode value = node().get(name);
        return value.exists() ? value : new YamlNode.Absent(keySpan());
    }

    public YamlNode get(MasterField field) {
        return get(field.key());
    }

    /** Whether its file is one that upstream's workflows read. Branches keep trial entries in others. */
    public boolean official() {
        return Layout.isNamedMaster(file());
    }

    public String image() {
        return get(MasterField.IMAGE).text();
    }

    public String model() {
        return get(MasterField.MODEL).text();
    }

    public String precision() {
        return get(MasterField.PRECISION).text();
    }

    /** Whether it runs on llm-d, whose recipes are not srt-slurm's. */
    public boolean llmd() {
        return framework().startsWith("llmd") || framework().startsWith("llm-d");
    }

    public String framework() {
        return get(MasterField.FRAMEWORK).text();
    }

    public String modelPrefix() {
        return get(MasterField.MODEL_PREFIX).text();
    }

    public String runner() {
        return get(MasterField.RUNNER).text();
    }

    public String gpu() {
        return Gpus.key(runner());
    }

    public boolean multinode() {
        return get(MasterField.MULTINODE).isTrue();
    }

    public boolean disagg() {
        return get(MasterField.DISAGG).isTrue();
    }

    public List<Group> groups() {
        return Collections.unmodifiableList(groups);
    }

    /** Fixed-length rows first, as upstream generates them. */
    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Whether it has the field that holds rows, under today's name or the early one. */
    public boolean statesSweeps() {
        return get("scenarios").exists() || get(EARLY_GROUPS).exists();
    }

    @Override
    public String toString() {
        return key();
    }

    /** Whether its recipes are fragments, which the master completes with model, image and more. */
    public boolean usesFragments() {
        return get(MasterField.SRT_RECIPE_DIR).isSet();
    }

    /** Whether every row must name its recipe within the entry's folder. */
    public boolean linksByFolder() {
        return usesFragments() && !llmd();
    }
}
