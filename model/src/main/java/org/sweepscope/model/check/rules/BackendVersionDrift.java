package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class BackendVersionDrift extends Rule {
    /** One entry's claim about a router or backend in its image. */
    private record Claim(String image, String component, YamlNode version, Entry entry) {}

    BackendVersionDrift() {
        super(
                "backend-version-drift",
                Severity.INFO,
                "Entries with one image name one version of an offload backend or router.",
                "Unless a recipe installs its own, one of the versions is wrong.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Map<List<String>, List<Claim>> byComponent = new HashMap<>();
        Map<Entry, List<Claim>> byEntry = new LinkedHashMap<>();
        for (Row row : scope.rows()) {
            for (YamlNode declared : List.of(row.inherited("router"), row.get("kv-offload-backend"))) {
                if (declared.get("version").isSet()) {
                    Claim claim = new Claim(
                            Images.canonical(row.entry().get("image").text()),
                            declared.get("name").text(),
                            declared.get("version"),
                            row.entry());
                    byComponent
                            .computeIfAbsent(List.of(claim.image(), claim.component()), unseen -> new ArrayList<>())
                            .add(claim);
                    byEntry.computeIfAbsent(row.entry(), unseen -> new ArrayList<>())
                            .add(claim);
                }
            }
        }
        byEntry.forEach((entry, claims) -> tally.add(
                entry.key(),
                Verdict.all(
                        claims,
                        claim -> byComponent.getOrDefault(List.of(claim.image(), claim.component()), List.of()).stream()
                                .filter(other -> !other.entry().equals(entry)
                                        && !new DynamoVersion(other.version().text())
                                                .matches(new DynamoVersion(
                                                        claim.version().text())))
                                .findFirst()
                                .map(other -> Verdict.disagree(
                                        "%s is %s here, and %s in %s, which has the same image."
                                                .formatted(
                                                        claim.component(),
                                                        claim.version().text(),
                                                        other.version().text(),
                                                        other.entry().key()),
                                        claim.version().written(),
                                        other.version().written()))
                                .orElse(Verdict.AGREE))));
    }
}
