#include "app/ide/recording/gif_options_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace tenprint::ide {

namespace {

using recording::GifOptions;
using recording::Pace;

enum CropChoice { WithBorder, WithoutBorder, SomeCharacters, RowsInUse };

} // namespace

GifOptionsForm::GifOptionsForm(QWidget* parent) : QWidget(parent), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    preset_ = new QComboBox;
    preset_->setObjectName("gifPreset");
    preset_->setPlaceholderText(tr("Your own"));
    for (const Preset& preset : presets()) {
        preset_->addItem(preset.name);
    }
    form_->addRow(tr("&Preset:"), preset_);
    more_ = new QCheckBox(tr("&More options"));
    more_->setObjectName("gifMore");
    form_->addRow(QString(), more_);
    connect(more_, &QCheckBox::toggled, this, &GifOptionsForm::showRowsThatApply);
    addPaceRows();
    addPictureRows();
    setOptions(presets().front().options);
    connect(preset_, &QComboBox::currentIndexChanged, this,
            [this](int index) { setOptions(presets()[index].options); });
}

std::vector<GifOptionsForm::Preset> GifOptionsForm::presets() {
    const recording::Layout slide{.beside = {.code = true, .variables = true, .walker = true}, .trims = true};
    std::vector<Preset> all{
        {tr("As it ran"), {}},
        {tr("Small, for a message"), {.scale = 1, .layout = {.crop = recording::allCharacters}}},
        {tr("Time lapse"), {.speed = 10, .holdSeconds = 2}},
        {tr("Slide: step by step"), {.pace = Pace::Steps, .perSecond = 0.5, .holdSeconds = 2, .layout = slide}},
        {tr("Slide: move by move"), {.pace = Pace::Moves, .perSecond = 1, .holdSeconds = 2, .layout = slide}},
    };
    for (Preset& preset : all) {
        const Pace pace = preset.options.pace;
        preset.options.maxSeconds = pace == Pace::Clock ? usualLongestSeconds : 240;
    }
    return all;
}

void GifOptionsForm::addPaceRows() {
    pace_ = addChoice("gifPace", tr("P&ace:"),
                      {tr("By the clock"), tr("A frame for each step"), tr("A frame for each move")});
    speed_ = addNumber("gifSpeed", tr("Sp&eed:"), 0.01, GifOptions::fastestSpeed, 2);
    speed_->setSuffix(tr(" × the true pace"));
    perSecond_ =
        addNumber("gifPerSecond", tr("Frames a secon&d:"), GifOptions::fewestPerSecond, GifOptions::mostPerSecond, 1);
    hold_ = addNumber("gifHold", tr("Pa&use at the end:"), 0, 60, 1);
    hold_->setSuffix(tr(" s"));
    longest_ = addNumber("gifLongest", tr("Cut off after:"), 1, GifOptions::longestSeconds, 0);
    longest_->setSuffix(tr(" s"));
    loop_ = addCheckBox("gifLoop", {}, tr("Play over and &over"));
}

void GifOptionsForm::addPictureRows() {
    scale_ = addNumber("gifScale", tr("Sca&le:"), 1, GifOptions::largestScale, 0);
    scale_->setSuffix(tr(" ×"));
    crop_ = addChoice("gifCrop", tr("C&rop:"),
                      {tr("Screen and border"), tr("No border"), tr("Part of the screen"), tr("Only the rows in use")});
    const std::array names{tr("First column"), tr("Last column"), tr("First row"), tr("Last row")};
    for (std::size_t edge = 0; edge < cropEdges_.size(); ++edge) {
        auto* box = cropEdges_[edge] = new QSpinBox;
        box->setObjectName(QString("gifCropEdge%1").arg(edge));
        box->setAccessibleName(names[edge]);
        box->setMaximum((edge < 2 ? debug::Screen::columns : debug::Screen::rows) - 1);
        box->setValue(edge % 2 == 0 ? 0 : box->maximum());
        connect(box, &QSpinBox::valueChanged, this, &GifOptionsForm::noteChange);
    }
    for (const std::size_t first : {0, 2}) {
        auto* row = new QHBoxLayout;
        row->addWidget(cropEdges_[first], 1);
        row->addWidget(new QLabel(QStringLiteral("–")));
        row->addWidget(cropEdges_[first + 1], 1);
        form_->addRow(first == 0 ? tr("Columns:") : tr("Rows:"), row);
    }
    code_ = addCheckBox("gifCode", tr("With the screen:"), tr("The running &code"));
    variables_ = addCheckBox("gifVariables", {}, tr("The &variables"));
    walker_ = addCheckBox("gifWalker", {}, tr("The &walker"));
}

QCheckBox* GifOptionsForm::addCheckBox(const QString& name, const QString& label, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    form_->addRow(label, box);
    connect(box, &QCheckBox::toggled, this, &GifOptionsForm::noteChange);
    return box;
}

QComboBox* GifOptionsForm::addChoice(const QString& name, const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &GifOptionsForm::noteChange);
    return box;
}

QDoubleSpinBox* GifOptionsForm::addNumber(const QString& name, const QString& label, double low, double high,
                                          int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(low, high);
    form_->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &GifOptionsForm::noteChange);
    return box;
}

GifOptions GifOptionsForm::options() const {
    GifOptions options{.pace = static_cast<Pace>(pace_->currentIndex()),
                       .speed = speed_->value(),
                       .perSecond = perSecond_->value(),
                       .maxSeconds = longest_->value(),
                       .holdSeconds = hold_->value(),
                       .scale = qRound(scale_->value()),
                       .loop = loop_->isChecked(),
                       .layout = {.beside = {code_->isChecked(), variables_->isChecked(), walker_->isChecked()}}};
    options.layout.trims = crop_->currentIndex() == RowsInUse;
    if (crop_->currentIndex() == WithoutBorder) {
        options.layout.crop = recording::allCharacters;
    } else if (crop_->currentIndex() == SomeCharacters) {
        options.layout.crop = QRect::span({cropEdges_[0]->value(), cropEdges_[2]->value()},
                                          {cropEdges_[1]->value(), cropEdges_[3]->value()});
    }
    return options;
}

void GifOptionsForm::setOptions(const GifOptions& options) {
    filling_ = true;
    pace_->setCurrentIndex(static_cast<int>(options.pace));
    speed_->setValue(options.speed);
    perSecond_->setValue(options.perSecond);
    longest_->setValue(options.maxSeconds);
    hold_->setValue(options.holdSeconds);
    scale_->setValue(options.scale);
    loop_->setChecked(options.loop);
    crop_->setCurrentIndex(options.layout.trims ? RowsInUse : options.layout.crop ? WithoutBorder : WithBorder);
    code_->setChecked(options.layout.beside.code);
    variables_->setChecked(options.layout.beside.variables);
    walker_->setChecked(options.layout.beside.walker);
    filling_ = false;
    noteChange();
}

void GifOptionsForm::showRowsThatApply() {
    const bool isByClock = options().pace == Pace::Clock;
    const bool isCropped = crop_->currentIndex() == SomeCharacters;
    const QHash<const QWidget*, bool> applies{
        {speed_, isByClock}, {perSecond_, !isByClock}, {cropEdges_[0], isCropped}, {cropEdges_[2], isCropped}};
    constexpr int rowsAlwaysShown = 2;
    for (int row = rowsAlwaysShown; row < form_->rowCount(); ++row) {
        QLayoutItem* field = form_->itemAt(row, QFormLayout::FieldRole);
        const QWidget* first = (field->layout() != nullptr ? field->layout()->itemAt(0) : field)->widget();
        form_->setRowVisible(row, more_->isChecked() && applies.value(first, true));
    }
}

void GifOptionsForm::noteChange() {
    if (filling_) {
        return;
    }
    const GifOptions now = options();
    showRowsThatApply();
    const std::vector<Preset> all = presets();
    const auto same = std::ranges::find(all, now, &Preset::options);
    const QSignalBlocker blocker(preset_);
    preset_->setCurrentIndex(same == all.end() ? -1 : static_cast<int>(same - all.begin()));
    Q_EMIT changed();
}

} // namespace tenprint::ide
