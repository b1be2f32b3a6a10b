package org.sweepscope.model.edit.bundle;

import static org.sweepscope.model.core.io.VersionedFile.EXPORT_MANIFEST;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.SrtctlSettings;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.edit.EntryExport;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Source;

/**
 * The folder of an export. Its manifest has the checksum of each file, so that a later export replaces or removes only
 * what an earlier one wrote and nobody has changed since.
 */
public final class BundleFolder {
    public static final String MANIFEST = "manifest.json";

    private static final String WRITER = "sweepscope export";
    private static final Pattern OWN_NAME =
            Pattern.compile("master\\.yaml|matrix\\.json|srtslurm[\\w.-]*\\.yaml|recipes/\\w[\\w.-]*\\.yaml");
    private static final String SETTINGS_HEADER = """
            # Settings for srtctl, from the cluster's record in runners.yaml. On another cluster, check each of them.
            # Set SRTSLURM_CONFIG to this file's absolute path, so that the running job reads it too.
            """;

    private final Path folder;

    public BundleFolder(Path folder) {
        this.folder = folder;
    }

    /** Throws {@link SweepscopeException}, before it writes anything, when a file of the user's is in the way. */
    public void write(Bundle bundle) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(
                "master.yaml",
                bytes(bundle.entries().stream().map(EntryExport::yaml).collect(Collectors.joining("\n"))));
        files.put("matrix.json", bytes(bundle.matrix().json() + "\n"));
        bundle.recipes().forEach(bound -> files.put(path(bound), bytes(bound.yaml())));
        try {
            Set<String> replaceable = untouched();
            Map<String, String> settingsFiles = settingsFiles(bundle);
            SrtctlSettings.of(bundle.recipes())
                    .forEach((label, settings) ->
                            files.put(settingsFiles.get(label), bytes(SETTINGS_HEADER + settings.yaml())));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (!replaceable.contains(file.getKey())) {
                    requireFree(file.getKey(), file.getValue());
                }
            }
            Map<Path, byte[]> all = new LinkedHashMap<>();
            files.forEach((name, content) -> all.put(folder.resolve(name), content));
            all.put(
                    folder.resolve(MANIFEST),
                    bytes(manifest(bundle, files, settingsFiles).toPrettyString() + "\n"));
            AtomicFiles.writeAll(all);
            for (String old : replaceable) {
                if (!files.containsKey(old)) {
                    Files.delete(folder.resolve(old));
                }
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("export to", folder, e);
        }
    }

    /**
     * The name that {@link #write} gives to each of the bundle's settings, by label. It is {@code srtslurm.yaml} unless the
     * jobs need several, or the user keeps a file of that name in the folder.
     */
    public Map<String, String> settingsFiles(Bundle bundle) {
        Map<String, SrtctlSettings> all = SrtctlSettings.of(bundle.recipes());
        try {
            boolean plain = all.size() == 1
                    && (!Files.exists(folder.resolve(SrtctlSettings.FILE), LinkOption.NOFOLLOW_LINKS)
                            || untouched().contains(SrtctlSettings.FILE));
            Map<String, String> names = new LinkedHashMap<>();
            all.forEach((label, settings) -> names.put(label, plain ? SrtctlSettings.FILE : settings.labelledFile()));
            return names;
        } catch (IOException e) {
            throw SweepscopeException.cannot("export to", folder, e);
        }
    }

    /** The files of an earlier export that are still as it wrote them. */
    private Set<String> untouched() throws IOException {
        Path file = folder.resolve(MANIFEST);
        if (!Files.exists(file)) {
            return Set.of();
        }
        JsonNode manifest;
        try {
            manifest = Json.mapper().readTree(Files.readAllBytes(file));
        } catch (JsonProcessingException notOurs) {
            throw inTheWay(MANIFEST);
        }
        if (!manifest.path("writer").asText().equals(WRITER)) {
            throw inTheWay(MANIFEST);
        }
        if (EXPORT_MANIFEST.isNewer(manifest)) {
            throw new SweepscopeException(file + " was written by a newer Sweepscope. Export to another folder.");
        }
        Set<String> names = new HashSet<>();
        for (Map.Entry<String, JsonNode> listed : manifest.path("sha256").properties()) {
            if (OWN_NAME.matcher(listed.getKey()).matches()
                    && holds(listed.getKey(), listed.getValue().asText())) {
                names.add(listed.getKey());
            }
        }
        return names;
    }

    private void requireFree(String name, byte[] content) throws IOException {
        if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
                && !holds(name, DigestUtils.sha256Hex(content))) {
            throw inTheWay(name);
        }
        Path parent = folder.resolve(name).getParent();
        if (parent != null && Files.exists(parent) && !Files.isDirectory(parent)) {
            throw new FileAlreadyExistsException(parent.toString());
        }
    }

    private boolean holds(String name, String checksum) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Files.size(file) <= Source.MAX_BYTES
                && DigestUtils.sha256Hex(Files.readAllBytes(file)).equals(checksum);
    }

    private SweepscopeException inTheWay(String name) {
        return new SweepscopeException(folder.resolve(name) + " is not from an earlier export, or was changed since. "
                + "Nothing was written. Move it, or export to another folder.");
    }

    private static ObjectNode manifest(Bundle bundle, Map<String, byte[]> files, Map<String, String> settingsFiles) {
        ObjectNode manifest =
                Json.mapper().createObjectNode().put("writer", WRITER).setAll(EXPORT_MANIFEST.newRoot());
        ArrayNode jobs = manifest.putArray("jobs");
        for (Binding binding : bundle.bindings()) {
            Row row = binding.job().row();
            ObjectNode job =
                    jobs.addObject().put("configKey", row.entry().key()).put("row", row.index() + 1);
            binding.job().concurrencies().forEach(job.putArray("conc")::add);
            job.putNull("recipe");
            if (binding instanceof Binding.Bound bound) {
                job.put("recipe", path(bound))
                        .put("source", bound.source())
                        .put("acceptanceLength", bound.acceptanceLength());
                job.set("notSupplied", Json.mapper().valueToTree(bound.gaps()));
                job.put("srtslurm", settingsFiles.get(bound.settings().label())).put("blocked", bundle.blocked(bound));
            } else if (binding instanceof Binding.Elsewhere elsewhere) {
                job.put("onlyThroughGitHub", elsewhere.reason());
            } else if (binding instanceof Binding.Failed failed) {
                job.put("error", failed.reason());
            }
        }
        bundle.matrix().errors().forEach(manifest.putArray("errors")::add);
        manifest.set("preflight", bundle.preflight().json());
        ObjectNode checksums = manifest.putObject("sha256");
        files.forEach((name, content) -> checksums.put(name, DigestUtils.sha256Hex(content)));
        return manifest;
    }

    private static String path(Binding.Bound bound) {
        return "recipes/" + bound.name() + ".yaml";
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
