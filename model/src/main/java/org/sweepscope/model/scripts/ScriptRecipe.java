package org.sweepscope.model.scripts;

import java.util.Map;
import java.util.regex.Pattern;
import org.sweepscope.model.workspace.Recipe;

/**
 * A script's server command and benchmark client, put as a schema 1 recipe with one role, so that engines and rules read
 * both alike. A value that is not literal holds {@link ShellValue#UNKNOWN}.
 *
 * @param doubts the topics on which the recipe may differ from what runs, each with the reason
 */
public record ScriptRecipe(Recipe recipe, Map<Topic, String> doubts) {
    /** What a rule may ask about, with the flags, keys and variables that decide it. */
    public enum Topic {
        SPECULATION(
                "how it speculates",
                "speculative[-_](config|algo|num-steps|dspark)|num[-_]speculative[-_]tokens|max_draft_len"
                        + "|num_nextn_predict_layers|decoding_type|draft_sample_method"),
        ACCEPTANCE(
                "the acceptance length",
                "synthetic_acceptance|SGLANG_SIMULATE_ACC_LEN|FORCE_NUM_ACCEPTED_TOKENS|spec-decode-acceptance"),
        OVERRIDES("the model's overrides", "hf[-_]overrides|json-model-override-args"),
        CHAT_TEMPLATE("the use of the chat template", "use[-_]chat[-_]template|--dsv4"),
        THINKING("the thinking mode", "thinking|THINKING");

        private final String noun;
        private final Pattern names;

        Topic(String noun, String names) {
            this.noun = noun;
            this.names = Pattern.compile(names);
        }

        boolean occursIn(String text) {
            return names.matcher(text).find();
        }

        String notLiteral() {
            return "the script does not state " + noun + " literally";
        }
    }
}
