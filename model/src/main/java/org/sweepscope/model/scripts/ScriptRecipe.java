package org.sweepscope.model.scripts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.workspace.Recipe;

/**
 * A script's server command and benchmark client, put as a schema 1 recipe with one role, so that engines and rules read
 * both alike. A value that is not literal holds {@link ShellValue#UNKNOWN}.
 *
 * @param certain whether the server command is sure to run
 * @param doubts the topics on which the recipe may differ from what runs, each with the reason
 */
public record ScriptRecipe(Recipe recipe, boolean certain, Map<Topic, String> doubts) {
    /** Whether it is all that a rule on these topics needs. */
    boolean settles(List<Topic> topics) {
        return certain && topics.stream().noneMatch(doubts::containsKey);
    }

    ScriptRecipe doubting(List<Topic> topics) {
        Map<Topic, String> all = new HashMap<>(doubts);
        topics.forEach(topic -> all.putIfAbsent(topic, topic.notLiteral()));
        return new ScriptRecipe(recipe, certain, all);
    }

    /** What a rule may ask about, with the flags, keys and variables that decide it. */
    public enum Topic {
        SPECULATION(
                "how it speculates",
                "speculative-config speculative_config speculative-algo speculative-num-steps speculative-dspark"
                        + " num-speculative-tokens num_speculative_tokens max_draft_len num_nextn_predict_layers"
                        + " decoding_type draft_sample_method"),
        ACCEPTANCE(
                "the acceptance length",
                "synthetic_acceptance SGLANG_SIMULATE_ACC_LEN FORCE_NUM_ACCEPTED_TOKENS spec-decode-acceptance"),
        OVERRIDES("the model's overrides", "hf-overrides hf_overrides json-model-override-args"),
        CHAT_TEMPLATE("the use of the chat template", "use-chat-template use_chat_template --dsv4"),
        STREAM_INTERVAL("the stream interval", "stream-interval stream_interval"),
        ALL_REDUCE("how its all-reduce is quantized", "QUICK_REDUCE_QUANTIZATION"),
        DRAFT_PRECISION("the precision of its draft", "NEXTN_MOE draft-model-quantization"),
        THINKING("the thinking mode", "thinking THINKING");

        private final String noun;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> names;

        Topic(String noun, String names) {
            this.noun = noun;
            this.names = List.of(names.split(" ", -1));
        }

        /** Several times faster than a pattern with these alternatives. */
        boolean occursIn(String text) {
            for (String name : names) {
                if (text.contains(name)) {
                    return true;
                }
            }
            return false;
        }

        String notLiteral() {
            return "the script does not state " + noun + " literally";
        }
    }
}
