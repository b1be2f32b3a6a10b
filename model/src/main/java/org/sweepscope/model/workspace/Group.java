package org.sweepscope.model.workspace;

import java.util.Optional;
import java.util.OptionalInt;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * One item of a scenario's list: the rows that share sequence lengths or a DRAM budget.
 *
 * @param path from the entry
 */
public record Group(Scenario scenario, YamlPath path, YamlNode node) {
    public Optional<Workload> workload() {
        OptionalInt isl = node.get(MasterField.ISL.key()).asInt();
        OptionalInt osl = node.get(MasterField.OSL.key()).asInt();
        if (scenario == Scenario.FIXED && isl.isPresent() && osl.isPresent()) {
            return Optional.of(new Workload.FixedLength(isl.getAsInt(), osl.getAsInt()));
        }
        return scenario == Scenario.AGENTIC ? Optional.of(Workload.AGENTIC) : Optional.empty();
    }

    /** Its {@code dram-utilization}. */
    public YamlNode dramShare() {
        return node.get("dram-utilization");
    }
}
