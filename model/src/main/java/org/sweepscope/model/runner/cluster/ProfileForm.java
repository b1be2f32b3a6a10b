package org.sweepscope.model.runner.cluster;

import static org.sweepscope.model.core.io.VersionedFile.RUNNER_PROFILE;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.runner.slurm.SlurmProfile;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlPath;

/**
 * A runner profile as one text for each setting. Only what differs from the texts that it was opened with is written, so
 * the file keeps its comments, its layout, and whatever was changed in it meanwhile.
 *
 * @param name the profile's, or a free one to suggest for a new profile; empty if there is none to suggest
 * @param opened the texts that the file gave
 */
public record ProfileForm(SlurmProfiles profiles, String name, boolean isNew, Map<ProfileSetting, String> opened) {
    private static final String FIRST_NAME = "default";

    /** A name that is null or has no file opens a new profile. */
    public static ProfileForm open(SlurmProfiles profiles, @Nullable String name) {
        Optional<String> written = Optional.ofNullable(name).filter(profiles::has);
        var root = written.map(own -> profiles.document(own).root()).orElseGet(() -> FlowText.parse("{}"));
        Map<ProfileSetting, String> texts = new EnumMap<>(ProfileSetting.class);
        for (ProfileSetting setting : ProfileSetting.values()) {
            texts.put(setting, setting.shape().text(root.get(setting.key())));
        }
        // Beside another profile, "default" would change which one commands take without being told.
        String suggested = profiles.names().stream().anyMatch(profiles::has) ? "" : FIRST_NAME;
        return new ProfileForm(profiles, written.orElse(suggested), written.isEmpty(), texts);
    }

    /** Each text is read by itself as a profile is, so that one mistake does not hide another. No file is read. */
    public Map<ProfileSetting, String> problems(Map<ProfileSetting, String> typed) {
        Map<ProfileSetting, String> problems = new EnumMap<>(ProfileSetting.class);
        typed.forEach((setting, text) -> {
            Map<String, @Nullable Object> alone = new HashMap<>(Map.of(RUNNER_PROFILE.key(), RUNNER_PROFILE.format()));
            if (!typed.getOrDefault(ProfileSetting.HOST, "").isBlank()) {
                alone.put(ProfileSetting.HOST.key(), "any");
            }
            try {
                alone.put(setting.key(), setting.shape().value(text));
                profiles.read(name, YamlDocument.parse(new Source(setting.key(), FlowText.of(alone))));
            } catch (UnreadableValue e) {
                problems.put(setting, e.problem() + ".");
            } catch (SweepscopeException e) {
                problems.put(setting, String.valueOf(e.getMessage()));
            }
        });
        return problems;
    }

    /** The profile that saving would give. Nothing is written. */
    public SlurmProfile profile(Map<ProfileSetting, String> typed) {
        YamlDocument start = isNew
                ? YamlDocument.parse(new Source("The new profile", RUNNER_PROFILE.line() + "\n"))
                : profiles.document(name);
        return profiles.read(name, edited(start, typed));
    }

    /**
     * Writes the profile and gives its name.
     *
     * @param newName what a new profile is to be called; one that has a file keeps its name
     */
    public String save(String newName, Map<ProfileSetting, String> typed) {
        String target = isNew ? newName.strip() : name;
        if (isNew) {
            profiles.requireFree(target);
        } else if (!profiles.has(name)) {
            throw new SweepscopeException("The file of the profile " + name + " has been removed from "
                    + profiles.folder() + ". Put it back, or set the cluster up anew.");
        }
        profiles.write(target, edited(profiles.document(target), typed));
        return target;
    }

    private YamlDocument edited(YamlDocument start, Map<ProfileSetting, String> typed) {
        YamlDocument document = start;
        for (ProfileSetting setting : ProfileSetting.values()) {
            String before = opened.getOrDefault(setting, "");
            String text = typed.getOrDefault(setting, before);
            if (text.equals(before)) {
                continue;
            }
            YamlPath path = YamlPath.ROOT.key(setting.key());
            Object value = setting.shape().value(text);
            if (value == null) {
                document = YamlEdit.remove(document, path).document();
            } else if (value instanceof Map && path.find(document.root()) instanceof YamlMap) {
                document = withPairs(document, path, FieldShape.pairs(before), FieldShape.pairs(text));
            } else {
                document =
                        YamlEdit.set(document, path, value, keysBefore(setting)).document();
            }
        }
        return document;
    }

    private static YamlDocument withPairs(
            YamlDocument start, YamlPath table, Map<String, Object> before, Map<String, Object> after) {
        YamlDocument document = start;
        for (Map.Entry<String, Object> pair : after.entrySet()) {
            if (!pair.getValue().equals(before.get(pair.getKey()))) {
                document = YamlEdit.set(document, table.key(pair.getKey()), pair.getValue(), List.of())
                        .document();
            }
        }
        for (String key : before.keySet()) {
            if (!after.containsKey(key)) {
                document = YamlEdit.remove(document, table.key(key)).document();
            }
        }
        return document;
    }

    private static List<String> keysBefore(ProfileSetting setting) {
        return Stream.concat(
                        Stream.of(RUNNER_PROFILE.key()),
                        Stream.of(ProfileSetting.values())
                                .takeWhile(other -> other != setting)
                                .map(ProfileSetting::key))
                .toList();
    }
}
