#pragma once

#include "core/recording/recorder.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace tenprint::ide {

/// The presets, and a control for each of a GIF's options.
class GifOptionsForm : public QWidget {
    Q_OBJECT

public:
    /// Where a GIF at the true pace is cut off, unless the user says otherwise.
    static constexpr int usualLongestSeconds = 600;

    explicit GifOptionsForm(QWidget* parent = nullptr);

    recording::GifOptions options() const;

Q_SIGNALS:
    void changed();

private:
    struct Preset {
        QString name;
        recording::GifOptions options;
    };

    static std::vector<Preset> presets();
    void addPaceRows();
    void addPictureRows();
    QCheckBox* addCheckBox(const QString& name, const QString& label, const QString& text);
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices);
    QDoubleSpinBox* addNumber(const QString& name, const QString& label, double low, double high, int decimals);
    void setOptions(const recording::GifOptions& options);
    void showRowsThatApply();
    void noteChange();

    QFormLayout* form_;
    QComboBox* preset_ = nullptr;
    QComboBox* pace_ = nullptr;
    QDoubleSpinBox* speed_ = nullptr;
    QDoubleSpinBox* perSecond_ = nullptr;
    QDoubleSpinBox* hold_ = nullptr;
    QDoubleSpinBox* longest_ = nullptr;
    QDoubleSpinBox* scale_ = nullptr;
    QComboBox* crop_ = nullptr;
    /// The first and last column, then the first and last row.
    std::array<QSpinBox*, 4> cropEdges_{};
    QCheckBox* more_ = nullptr;
    QCheckBox* loop_ = nullptr;
    QCheckBox* code_ = nullptr;
    QCheckBox* variables_ = nullptr;
    QCheckBox* walker_ = nullptr;
    bool filling_ = true;
};

} // namespace tenprint::ide
