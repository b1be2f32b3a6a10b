package org.sweepscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.sweepscope.app.release.ReleasedApiTest;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Revision;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.shared.Context;

class ArchitectureTest {
    /** A model package may use only those before it. */
    private static final List<String> MODEL_ORDER = List.of(
            "core",
            "yaml",
            "upstream",
            "workspace",
            "engine",
            "matrix",
            "scripts",
            "bind",
            "check",
            "github",
            "results",
            "analysis",
            "link",
            "review",
            "signoff",
            "history",
            "explain",
            "export",
            "edit",
            "runner");

    private static final String MODEL = "org.sweepscope.model.";
    private static final DescribedPredicate<JavaClass> NOT_WORKSPACE_OR_SCHEMA = DescribedPredicate.describe(
            "are outside workspace and the master's schema",
            type -> !type.getName().matches(MODEL + "(workspace\\..*|matrix\\.(Master|Row)Schema)"));
    private static JavaClasses classes;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        classes = new ClassFileImporter()
                .importUrls(Stream.of(Home.class, Context.class, Main.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }

    @Test
    void modelPackagesDependOneWay() {
        for (var type : classes) {
            if (type.getName().startsWith(MODEL)) {
                assertThat(rank(type.getName()))
                        .as("%s is in a listed package", type.getName())
                        .isNotNegative();
                assertThat(type.getDirectDependenciesFromSelf())
                        .as("what %s uses", type.getName())
                        .noneMatch(use -> use.getTargetClass().getName().startsWith(MODEL)
                                && rank(use.getTargetClass().getName()) > rank(type.getName()));
            }
        }
    }

    private static int rank(String className) {
        return MODEL_ORDER.indexOf(className.substring(MODEL.length(), className.indexOf('.', MODEL.length())));
    }

    @Test
    void analysisKnowsResultsOnly() {
        noClasses()
                .that()
                .resideInAPackage("..model.analysis..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..model.workspace..", "..model.check..", "..model.matrix..")
                .check(classes);
    }

    @Test
    void differencesBetweenLayoutsEndInWorkspace() {
        noClasses()
                .that(NOT_WORKSPACE_OR_SCHEMA)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Revision.class)
                .orShould()
                .callMethod(Workspace.class, "revision")
                .orShould()
                .callMethod(Layout.class, "flat")
                .because("other code asks Workspace.follows or a question of its own")
                .check(classes);
    }

    @Test
    void aMasterFieldIsNotReadByItsName() {
        noClasses()
                .that(NOT_WORKSPACE_OR_SCHEMA)
                .and()
                .doNotHaveSimpleName("JobFields") // It copies a row's blocks and flags into upstream's JSON as written.
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "a row or an entry is given a field's name",
                        call -> Stream.of(Row.class, Entry.class).anyMatch(call.getTargetOwner()::isEquivalentTo)
                                && call.getTarget().getRawParameterTypes().stream()
                                        .anyMatch(type -> type.isEquivalentTo(String.class))))
                .because("each name stands in MasterField")
                .check(classes);
    }

    @Test
    void modelAndCommandsNeedNoJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("org.sweepscope.model..", "org.sweepscope.app.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(classes);
    }

    @Test
    void viewModelsTouchNoControl() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("ViewModel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(classes);
    }

    @Test
    void aPackageIsEitherReleasedOrMarkedInternal() throws IOException {
        Set<String> released = ReleasedApiTest.releasedPackages();
        assertThat(classes)
                .filteredOn(type -> released.contains(type.getPackageName())
                        == type.getPackage().isAnnotatedWith(Internal.class))
                .isEmpty();
    }

    @Test
    void aNewPublicTypeOfAReleasedPackageIsMarkedInternal() throws IOException {
        Set<String> released = ReleasedApiTest.released().keySet();
        assertThat(classes)
                .filteredOn(type -> type.isTopLevelClass()
                        && type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getPackage().isAnnotatedWith(Internal.class)
                        && released.contains(type.getName()) == type.isAnnotatedWith(Internal.class))
                .isEmpty();
    }

    @Test
    void everyPackageIsNullChecked() {
        assertThat(classes)
                .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }
}
