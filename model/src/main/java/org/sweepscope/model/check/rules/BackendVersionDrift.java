package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class BackendVersionDrift extends Rule {
    private static final Pattern INSTALLS = Pattern.compile("(?m)^[^#\\n]*(?:pip3?[ _]install|git clone)");

    /** One entry's claim about a router or backend in its image. */
    private record Claim(String image, String component, YamlNode version, Entry entry) {
        List<String> subject() {
            return List.of(image, component);
        }
    }

    BackendVersionDrift() {
        super(
                "backend-version-drift",
                Severity.INFO,
                "Entries that take an offload backend or router from one image, and install none of their own, name one version of it.",
                "One of the versions is wrong.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Map<List<String>, List<Claim>> byComponent = new HashMap<>();
        Map<List<String>, Set<Entry>> claimants = new HashMap<>();
        Map<Entry, List<Claim>> byEntry = new LinkedHashMap<>();
        for (Entry entry : scope.workspace().entries()) {
            for (Claim claim : claims(scope, entry)) {
                byEntry.computeIfAbsent(entry, unseen -> new ArrayList<>()).add(claim);
                // Of two entries with one version, one is another than the entry that is judged. More would add
                // nothing.
                Set<Entry> same = claimants.computeIfAbsent(
                        List.of(
                                claim.image(),
                                claim.component(),
                                claim.version().text()),
                        unseen -> new HashSet<>());
                if (same.size() < 2 && same.add(entry)) {
                    byComponent
                            .computeIfAbsent(claim.subject(), unseen -> new ArrayList<>())
                            .add(claim);
                }
            }
        }
        byEntry.forEach((entry, claims) -> tally.add(
                entry.key(),
                Verdict.all(claims, claim -> judge(claim, byComponent.getOrDefault(claim.subject(), List.of())))));
    }

    private static List<Claim> claims(Scope scope, Entry entry) {
        List<Claim> claims = new ArrayList<>();
        String image = Images.canonical(entry.image());
        for (Row row : scope.rows(entry)) {
            for (YamlNode declared : List.of(row.get(MasterField.ROUTER), row.get(MasterField.KV_OFFLOAD_BACKEND))) {
                if (declared.get("version").isSet()
                        && comesWithImage(scope, row, declared.get("name").text())) {
                    claims.add(new Claim(image, declared.get("name").text(), declared.get("version"), entry));
                }
            }
        }
        return claims;
    }

    /** False also where the files do not tell, as a multinode script hands over to others. */
    private static boolean comesWithImage(Scope scope, Row row, String component) {
        List<Recipe> recipes = scope.workspace().recipe(row).variants();
        if (!recipes.isEmpty()) {
            return recipes.stream().noneMatch(recipe -> mayInstall(recipe, component));
        }
        List<String> scripts = scope.scripts().link(row).paths();
        return !row.entry().multinode()
                && !scripts.isEmpty()
                && scripts.stream()
                        .allMatch(path -> scope.scripts()
                                .source(path)
                                .filter(script ->
                                        !INSTALLS.matcher(script.text()).find())
                                .isPresent());
    }

    /** srt-slurm installs Dynamo unless it is told not to. A router or a service may have an image of its own. */
    private static boolean mayInstall(Recipe recipe, String component) {
        return recipe.at("setup_script").isSet()
                || recipe.at("services").isSet()
                || recipe.at("frontend", "container")
                        .or(recipe.at("frontend", "container_image"))
                        .isSet()
                || (component.equals(RouterVersion.DYNAMO_ROUTER)
                        && recipe.at("dynamo", "install").asBoolean().orElse(true));
    }

    private static Verdict judge(Claim claim, List<Claim> others) {
        DynamoVersion version = new DynamoVersion(claim.version().text());
        for (Claim other : others) {
            if (!other.entry().equals(claim.entry())
                    && !new DynamoVersion(other.version().text()).matches(version)) {
                return Verdict.disagree(
                        "%s is %s here, and %s in %s, which has the same image."
                                .formatted(
                                        claim.component(),
                                        claim.version().text(),
                                        other.version().text(),
                                        other.entry().key()),
                        claim.version().written(),
                        other.version().written());
            }
        }
        return Verdict.AGREE;
    }
}
